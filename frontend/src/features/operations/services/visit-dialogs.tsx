import { Typography } from '@mui/material';
import { type Day, dayInSingapore } from '../../../../../common/calendar';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useInputDay } from '../../../ui/form/suggestions';
import { formatVisitDay } from './rhythm';

const Input = inputFor('MoveVisit');

interface VisitDialogProps {
  serviceId: string;
  visitDate: Day;
  /** The day to which it has been moved, or else its date. */
  day: Day;
}

export function SkipDialog({ serviceId, visitDate, day }: VisitDialogProps) {
  return (
    <FormDialog
      narrow
      title={`Skip ${formatVisitDay(day)}?`}
      submitLabel="Skip Visit"
      successMessage="Visit skipped"
      failureMessage="Failed to skip the visit."
      initialValues={{ visit_date: visitDate }}
      save={useCommand(`services/${serviceId}/skip`)}
    >
      <Typography>Its work order is cancelled. The other visits stay on their days.</Typography>
    </FormDialog>
  );
}

function NewDateInput() {
  const day = useInputDay('scheduled_date');
  const hint =
    day && day < dayInSingapore()
      ? 'That day has passed, so the visit will be overdue'
      : 'The other visits stay on their days';
  return <Input source="scheduled_date" hint={hint} />;
}

export function MoveDialog({ serviceId, visitDate, day }: VisitDialogProps) {
  return (
    <FormDialog
      narrow
      title={`Move ${formatVisitDay(day)}`}
      submitLabel="Move Visit"
      successMessage="Visit moved"
      failureMessage="Failed to move the visit."
      initialValues={{ visit_date: visitDate, scheduled_date: day }}
      save={useCommand(`services/${serviceId}/move`)}
    >
      <NewDateInput />
    </FormDialog>
  );
}
