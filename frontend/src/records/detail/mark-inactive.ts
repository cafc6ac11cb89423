import { useMutation } from '@tanstack/react-query';
import { putJson } from '../../api/data-provider';
import { messageOf } from '../../api/request';
import { toast } from '../../ui/toasts/toast';
import { useReportSuccess } from '../commands/writes';
import type { Alternative } from './DeleteButton';

/**
 * Marks the record at `path` inactive. Only the status is sent, so a colleague's edit cannot be
 * overwritten.
 */
export function useMarkInactive(path: string, statusField: string, name: string): Alternative {
  const reportSuccess = useReportSuccess();
  const change = useMutation({
    mutationFn: () => putJson<object>(path, { [statusField]: 'inactive' }),
    onSuccess: (saved) => reportSuccess(`${name} is now inactive`, saved),
    onError: (error) => toast.error(messageOf(error)),
  });

  return { label: 'Mark Inactive', onChoose: () => change.mutate() };
}
