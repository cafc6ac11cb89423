import { useMutation, useQuery } from '@tanstack/react-query';
import { formatMonth } from '../../../../../common/months';
import { postJson } from '../../../api/data-provider';
import type { RentRun, RunPreview } from '../../../api/generated/types';
import { useSendOnce } from '../../../api/send-once';
import { useReportSuccess } from '../../../records/commands/writes';

/** A month's preview and its run. The preview is not refetched during or after the run. */
export function useRentRun(month: string, tenancy_id?: string) {
  const send = useSendOnce((body, key) => postJson<RentRun>('rent-runs', body, key));
  const reportSuccess = useReportSuccess();
  const run = useMutation({
    mutationFn: () => send({ month, tenancy_id }, month),
    // The response's warnings are not toasted, because the dialog already shows them.
    onSuccess: () => reportSuccess(`Rent billed through ${formatMonth(month)}`),
  });
  const preview = useQuery({
    queryKey: ['rent-run-preview', month, tenancy_id],
    queryFn: () => postJson<RunPreview>('rent-runs', { month, tenancy_id, dry_run: true }),
    enabled: run.isIdle || run.isError,
    gcTime: 0,
  });
  return { run, preview };
}
