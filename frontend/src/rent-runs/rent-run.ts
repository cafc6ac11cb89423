import { useMutation, useQuery } from '@tanstack/react-query';
import { formatMonth } from '../../../common/months';
import { postJson } from '../api/data-provider';
import type { RentRun, RunPreview } from '../api/records';
import { useIdempotencyKey, useWriteSucceeded } from '../api/writes';

/** A month's preview and its run. The preview rests while the run goes on, and once it is done. */
export function useRentRun(month: string) {
  const keyFor = useIdempotencyKey();
  const succeeded = useWriteSucceeded();
  const run = useMutation({
    mutationFn: () => postJson<RentRun>('rent-runs', { month }, keyFor({ month })),
    // The dialog names what was passed over, which is all that the answer warns of.
    onSuccess: () => succeeded(`Rent billed through ${formatMonth(month)}`),
  });
  const preview = useQuery({
    queryKey: ['rent-run-preview', month],
    queryFn: () => postJson<RunPreview>('rent-runs', { month, dry_run: true }),
    enabled: run.isIdle || run.isError,
    gcTime: 0,
  });
  return { run, preview };
}
