import { Alert, Typography } from '@mui/material';
import { counted } from '../../../../../common/terms';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { placeOf } from './place';
import { WithRecord } from './WithRecord';

const Input = inputFor('ResolveTicket');

interface ResolveDialogProps {
  id: string;
  /** The work order whose completion has prompted the offer to resolve. */
  after?: { work_order_number: string; completion_notes: string | null };
}

export default function ResolveDialog({ id, after }: ResolveDialogProps) {
  const send = useCommand(`tickets/${id}/resolve`);

  return (
    <WithRecord resource="tickets" id={id}>
      {(ticket) => (
        <FormDialog
          narrow
          title={`Resolve ${ticket.ticket_number}?`}
          submitLabel="Resolve"
          cancelLabel={after && 'Not Yet'}
          successMessage={`${ticket.ticket_number} resolved`}
          failureMessage={`Failed to resolve ${ticket.ticket_number}.`}
          initialValues={{ resolution_notes: after?.completion_notes }}
          save={send}
        >
          <Typography sx={{ overflowWrap: 'anywhere' }}>
            <strong>{ticket.title}</strong>, at {placeOf(ticket)}.
            {after && ` ${after.work_order_number} was its last open work order.`}
          </Typography>
          {!after && ticket.open_work_orders > 0 && (
            <Alert severity="warning">
              This ticket has {counted(ticket.open_work_orders, 'open work order')}, which resolving
              it does not complete or cancel.
            </Alert>
          )}
          <Input source="resolution_notes" />
        </FormDialog>
      )}
    </WithRecord>
  );
}
