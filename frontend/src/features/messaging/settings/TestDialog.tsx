import { Alert, AlertTitle, Button, DialogActions } from '@mui/material';
import { useGetOne } from 'react-admin';
import type { Message } from '../../../api/generated/types';
import { readSession } from '../../../api/session/stored-session';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useCloseDialog, useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { POLL_MS } from '../mail-status';

const Input = inputFor('SendTestEmail');

function Outcome({ message: { status, address, reason, last_error } }: { message: Message }) {
  if (status === 'sent') {
    return (
      <Alert severity="success">
        <AlertTitle>The mail server accepted the test</AlertTitle>
        Look for it at {address}, and in the spam folder too.
      </Alert>
    );
  }
  if (status === 'queued' && !last_error)
    return <Alert severity="info">Waiting for the mail server...</Alert>;

  return (
    <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle>The test was not sent</AlertTitle>
      {reason ?? last_error}
    </Alert>
  );
}

function TestResult({ queued }: { queued: Message }) {
  const closeDialog = useCloseDialog();
  const { data: message = queued } = useGetOne<Message>(
    'messages',
    { id: queued.id },
    {
      refetchInterval: ({ state }) =>
        (state.data ?? queued).status === 'queued' ? POLL_MS : false,
    },
  );

  return (
    <TaskDialog
      narrow
      title="Send a Test"
      body={<Outcome message={message} />}
      onClose={closeDialog}
    >
      <DialogActions>
        <Button variant="outlined" color="inherit" onClick={closeDialog}>
          Done
        </Button>
      </DialogActions>
    </TaskDialog>
  );
}

export function TestDialog() {
  const send = useCommand<Message>('mail/test');
  const openDialog = useOpenDialog();

  return (
    <FormDialog
      narrow
      title="Send a Test"
      submitLabel="Send"
      pendingLabel="Sending..."
      failureMessage="Failed to send the test."
      initialValues={{ to: readSession()?.user.email }}
      save={send}
      onSaved={(queued) => openDialog(<TestResult queued={queued} />)}
    >
      <Input source="to" autoFocus />
    </FormDialog>
  );
}
