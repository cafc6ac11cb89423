import { useMutation, useQueryClient } from '@tanstack/react-query';
import { postJson } from '../../../api/data-provider';
import { messageOf } from '../../../api/request';
import { useReportSuccess } from '../../../records/commands/writes';
import { toast } from '../../../ui/toasts/toast';
import type { WorkResource } from './next-steps';

interface RowCommand {
  send: () => Promise<unknown>;
  success: string;
  failure: string;
}

/** Sends a command that needs no dialog. It is pending until the page shows the outcome. */
function useToastedCommand<Input>(commandOf: (input: Input) => RowCommand) {
  const reportSuccess = useReportSuccess();
  const queryClient = useQueryClient();

  return useMutation({
    mutationFn: (input: Input) => commandOf(input).send(),
    onSuccess: (result, input) => reportSuccess(commandOf(input).success, result),
    onError: (error, input) => void toast.error(commandOf(input).failure, messageOf(error)),
    // A refusal usually means that a colleague was first, so it refreshes the page too.
    onSettled: () => queryClient.invalidateQueries(undefined, { cancelRefetch: false }),
  });
}

export const useRowCommand = () => useToastedCommand((command: RowCommand) => command).mutate;

interface Step {
  record: { id: string; title: string };
  action: string;
  /** Ends the toast: 'started'. */
  past?: string;
}

export const useOneTapStep = (resource: WorkResource) =>
  useToastedCommand(({ record, action, past = 'updated' }: Step) => ({
    send: () => postJson(`${resource}/${record.id}/${action}`),
    success: `“${record.title}” ${past}`,
    failure: `Could not ${action} “${record.title}”`,
  }));
