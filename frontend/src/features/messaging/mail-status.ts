import { useQuery } from '@tanstack/react-query';
import { getJson } from '../../api/data-provider';
import type { MailStatus } from '../../api/generated/types';
import { hasPermission } from '../../records/registry/registry';

/** A try that is refused for now writes no event, so no live update tells of it. */
export const POLL_MS = 1000;

/** Undefined while it loads, and for those who may not read it. */
export function useMailStatus(): MailStatus | undefined {
  return useQuery({
    queryKey: ['mail'],
    queryFn: () => getJson<MailStatus>('mail'),
    enabled: hasPermission('read'),
    refetchInterval: ({ state }) => (state.data?.queued ? 5 * POLL_MS : false),
  }).data;
}
