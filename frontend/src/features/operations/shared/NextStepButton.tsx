import { Button, type ButtonProps } from '@mui/material';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { nextStepOf, type WorkResource, type WorkRow } from './next-steps';
import { useOneTapStep } from './row-commands';

interface NextStepButtonProps extends Pick<ButtonProps, 'size' | 'variant' | 'color' | 'sx'> {
  resource: WorkResource;
  record: WorkRow;
}

const fingerSized = { '@media (pointer: coarse)': { minHeight: 40 } };

/** The obvious thing to do next with a ticket or a work order, if the user may do it. */
export function NextStepButton({ resource, record, ...button }: NextStepButtonProps) {
  const openDialog = useOpenDialog();
  const { mutate, isPending } = useOneTapStep(resource);
  const step = nextStepOf(resource, record);
  if (!step) return null;

  const { label, Dialog } = step;
  function take(action: string, past?: string) {
    if (Dialog) openDialog(<Dialog id={record.id} />);
    else if (!isPending) mutate({ record, action, past });
  }

  return (
    <Button
      size="small"
      variant="outlined"
      sx={fingerSized}
      {...button}
      aria-label={`${label} ${record.title}`}
      // A disabled button would lose the focus.
      aria-disabled={isPending}
      onClick={() => take(step.action, step.past)}
    >
      {label}
    </Button>
  );
}
