import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import type { LandlordDebt } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useInputValue } from '../../../ui/form/suggestions';
import { BankAccountInput } from '../shared/bank-accounts';

const Input = inputFor('RecordLandlordReceipt');

export type Debt = Pick<LandlordDebt, 'id' | 'reference' | 'owed'>;

function AmountInput({ owed }: Debt) {
  const amount = useInputValue<number>('amount');
  const left = toCents(owed) - toCents(amount ?? 0);
  const hint =
    amount && left > 0
      ? `The landlord will still owe ${formatDollars(toDollars(left))}`
      : `The landlord owes ${formatDollars(owed)}`;

  return <Input source="amount" hint={hint} />;
}

export default function ReceiveDialog({ debt }: { debt: Debt }) {
  return (
    <FormDialog
      narrow
      title={`Money From the Landlord · ${debt.reference}`}
      submitLabel="Record Receipt"
      failureMessage="Failed to record receipt."
      successMessage="Receipt recorded"
      initialValues={{
        debt_id: debt.id,
        amount: debt.owed,
        date: dayInSingapore(),
        payment_method: 'Bank Transfer',
      }}
      save={useCommand('landlord-receipts')}
    >
      <AmountInput {...debt} />
      <Input source="date" label="Date Received" />
      <Input source="payment_method" />
      <BankAccountInput label="Paid Into" />
      <Input source="reference" hint="Such as a cheque number" />
    </FormDialog>
  );
}
