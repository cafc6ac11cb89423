import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { postJson } from '../../api/data-provider';
import { useSendOnce } from '../../api/send-once';
import { readSession } from '../../api/session/stored-session';
import { toast } from '../../ui/toasts/toast';
import { withRecordLinks } from '../links/display-id-links';

/**
 * Returns a function that posts a body to a route. A retry after a lost response writes nothing
 * twice.
 */
export function useCommand<Result extends object>(path: string) {
  const send = useSendOnce((body, key) => postJson<Result>(path, body, key));
  const { mutateAsync } = useMutation({ mutationFn: (body: object) => send(body) });
  return (body: object) => mutateAsync(body);
}

/** More warnings than these share one toast, since each has to be dismissed. */
const MAX_TOASTS = 3;

/**
 * Warning toasts stay until dismissed, so the next write dismisses them, or they would seem to be
 * about it.
 */
let dismissWarnings: (() => void)[] = [];

/** Announces a write and refreshes every query, since one command can change many records. */
export function useReportSuccess() {
  const queryClient = useQueryClient();
  const navigate = useNavigate();

  return (message: string, result?: unknown) => {
    // An answer that comes after a sign-out must not show on the sign-in page.
    if (!readSession()) return;

    toast.success(message);
    const { warnings = [] } = (result ?? {}) as { warnings?: string[] };
    for (const dismiss of dismissWarnings) dismiss();
    const texts = warnings.length > MAX_TOASTS ? [warnings.join('. ')] : warnings;
    dismissWarnings = texts.map((warning) =>
      toast.warning('Please check', withRecordLinks(warning, navigate)),
    );
    void queryClient.invalidateQueries();
  };
}
