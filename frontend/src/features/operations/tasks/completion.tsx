import CheckCircle from '@mui/icons-material/CheckCircle';
import Circle from '@mui/icons-material/RadioButtonUnchecked';
import { Button, type ButtonProps, IconButton } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { postJson } from '../../../api/data-provider';
import { messageOf } from '../../../api/request';
import { toast } from '../../../ui/toasts/toast';
import type { WorkRow } from '../shared/next-steps';

/** Completes an open task, with Undo in the toast, or reopens one that is done. */
function useCompletion({ id, title, status, available_actions }: WorkRow) {
  const queryClient = useQueryClient();
  const next = status === 'done' ? 'reopen' : 'complete';

  // Undo outlives the task's row, so this uses no hook's state.
  async function send(action: typeof next) {
    const undo = (
      <button type="button" onClick={() => void send('reopen')}>
        Undo
      </button>
    );
    try {
      await postJson(`tasks/${id}/${action}`);
      if (action === 'complete') toast.success(`“${title}” completed`, undo);
      else toast.success(`“${title}” reopened`);
    } catch (error) {
      toast.error(`Could not ${action} “${title}”`, messageOf(error));
    }
    await queryClient.invalidateQueries();
  }

  const { mutate, isPending, variables } = useMutation({ mutationFn: send });
  return {
    isAllowed: available_actions.includes(next),
    isDone: isPending ? variables === 'complete' : status === 'done',
    toggle: () => isPending || mutate(next),
  };
}

export function TaskTick({ task }: { task: WorkRow }) {
  const { isAllowed, isDone, toggle } = useCompletion(task);

  return (
    <IconButton
      role="checkbox"
      aria-checked={isDone}
      aria-label={`Done: ${task.title}`}
      color={isDone ? 'success' : 'default'}
      disabled={!isAllowed}
      onClick={toggle}
      sx={{ zIndex: 1, m: -0.5 }}
    >
      {isDone ? <CheckCircle /> : <Circle />}
    </IconButton>
  );
}

export function TaskButton({ task, ...button }: { task: WorkRow } & ButtonProps) {
  const { isAllowed, toggle } = useCompletion(task);
  const label = task.status === 'done' ? 'Reopen' : 'Complete';
  if (!isAllowed) return null;

  return (
    <Button variant="outlined" aria-label={`${label} ${task.title}`} onClick={toggle} {...button}>
      {label}
    </Button>
  );
}
