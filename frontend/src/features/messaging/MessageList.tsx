import Add from '@mui/icons-material/Add';
import { Box, Card } from '@mui/material';
import { MESSAGE_CHANNELS } from '../../../../common/messages';
import { bulkTransition } from '../../records/bulk/bulk-actions';
import { viewFields } from '../../records/fields/view-fields';
import { ListPage } from '../../records/list/ListPage';
import { hasPermission } from '../../records/registry/registry';
import { toChoices } from '../../ui/choices';
import { BatchBar } from './BatchBar';
import { DemoPortalButton } from './DemoPortalButton';
import { ProblemNotice, SetupNotice } from './mail-notices';
import { useMailStatus } from './mail-status';
import { CHANNEL_NAMES, MESSAGE_TABLE } from './message-table';
import { SendButton } from './SendButton';

const { filter } = viewFields('messages');

function MailState() {
  const mail = useMailStatus();
  if (!mail) return null;

  return (
    <Box sx={{ display: 'grid', gap: 1.5, mb: 2.5, '&:empty': { display: 'none' } }}>
      <SetupNotice mail={mail}>
        {mail.is_demo && hasPermission('write') && <DemoPortalButton />}
      </SetupNotice>
      <ProblemNotice mail={mail} />
      {mail.batches.length > 0 && (
        <Card sx={{ display: 'grid', gap: 2, p: 2.5, maxHeight: 280, overflowY: 'auto' }}>
          {mail.batches.map((batch) => (
            <BatchBar key={batch.id} batch={batch} />
          ))}
        </Card>
      )}
    </Box>
  );
}

export default function MessageList() {
  return (
    <ListPage
      resource="messages"
      table={MESSAGE_TABLE}
      sort={{ field: 'message_number', order: 'DESC' }}
      filters={[
        filter('status', { all: 'All Statuses' }),
        filter('kind'),
        filter('channel', { choices: toChoices(MESSAGE_CHANNELS, (one) => CHANNEL_NAMES[one]) }),
      ]}
      views={<MailState />}
      actions={
        <SendButton kind="notice" variant="contained" color="primary" startIcon={<Add />}>
          New Notice
        </SendButton>
      }
      bulkActions={[
        bulkTransition('messages', 'retry', { done: 'queued again' }),
        bulkTransition('messages', 'cancel', { label: 'Cancel Sending' }),
      ]}
      rowName={({ message_number, recipient }) => `${message_number} · ${recipient.label}`}
      emptyHint="Every email, and every message that was opened in WhatsApp, is listed here. Send invoices from Invoices, and reminders from Arrears."
    />
  );
}
