import type { Ticket } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { toChoices } from '../../../ui/choices';
import { QuickChoices } from '../shared/QuickChoices';

const Input = inputFor('WaitTicket');
const USUAL = toChoices(['Tenant', 'Vendor', 'Landlord', 'Building management', 'Parts'], String);

export function WaitDialog({ ticket }: { ticket: Ticket }) {
  const { id, ticket_number: number } = ticket;
  return (
    <FormDialog
      narrow
      title={`What is ${number} waiting for?`}
      submitLabel="Wait"
      successMessage={`${number} marked as waiting`}
      failureMessage={`Failed to update ${number}.`}
      initialValues={{}}
      save={useCommand(`tickets/${id}/wait`)}
    >
      <Input source="waiting_reason" />
      <QuickChoices source="waiting_reason" label="Usual answers" hidesLabel choices={USUAL} />
    </FormDialog>
  );
}
