import { Typography } from '@mui/material';
import type { Notification } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';

const Input = inputFor('SnoozeNotification');

export default function SnoozeDialog({ notification }: { notification: Notification }) {
  const { id, subject, message } = notification;
  const send = useCommand(`notifications/${id}/snooze`);

  return (
    <FormDialog
      narrow
      title="Snooze Notification"
      submitLabel="Snooze"
      successMessage={`“${subject}” snoozed`}
      failureMessage="Failed to snooze the notification."
      initialValues={{}}
      save={send}
    >
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        <strong>{subject}</strong>: {message}
      </Typography>
      <Input source="until" hint="It comes back for the whole team on this day" />
    </FormDialog>
  );
}
