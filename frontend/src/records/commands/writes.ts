import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type RaRecord, useCreate, useUpdate } from 'react-admin';
import { useNavigate } from 'react-router';
import { postJson } from '../../api/data-provider';
import { ROUTES } from '../../api/generated/routes';
import type { ResourceName } from '../../api/metadata';
import { useSendOnce } from '../../api/send-once';
import { readSession } from '../../api/session/stored-session';
import { toast } from '../../ui/toasts/toast';
import { withRecordLinks } from '../links/display-id-links';
import { useVersionedSave } from './versioned-save';

/**
 * Returns a function that posts a body to a route. A retry after a lost response writes nothing
 * twice.
 */
export function useCommand<Result extends object>(path: string) {
  const send = useSendOnce((body, key) => postJson<Result>(path, body, key));
  const { mutateAsync } = useMutation({ mutationFn: (body: object) => send(body) });
  return (body: object) => mutateAsync(body);
}

const MUTATION_OPTIONS = { mutationMode: 'pessimistic', returnPromise: true } as const;

function usePut<Row extends RaRecord>(resource: string) {
  const [update] = useUpdate(resource, {}, MUTATION_OPTIONS);

  return async (record: Row, data: object, idempotencyKey?: string) => {
    const params = { id: record.id, data, previousData: record, meta: { idempotencyKey } };
    return (await update(resource, params)) as Row;
  };
}

/** Creates one record, however often its form is sent. See `createSender`. */
export function useCreateRecord<Row extends RaRecord>(resource: ResourceName) {
  const [create] = useCreate(resource, {}, MUTATION_OPTIONS);
  const put = usePut<Row>(resource);

  return useSendOnce<Row>(
    async (data, idempotencyKey) =>
      (await create(resource, { data, meta: { idempotencyKey } })) as Row,
    // An invoice or a payment has no route that corrects it.
    ROUTES[resource].edit ? put : undefined,
  );
}

/** Saves changes to the version of the record that the user saw. See `useVersionedSave`. */
export function useUpdateRecord<Row extends RaRecord>(resource: string, record: Row) {
  const put = usePut<Row>(resource);
  const send = useSendOnce<Row>((data, key) => put(record, data, key), put);

  return useVersionedSave(`${resource}/${record.id}`, record, send);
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
