import { Box } from '@mui/material';
import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import type { Bill } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import type { CreateProps } from '../../../records/registry/definitions';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { BankAccountInput } from '../shared/bank-accounts';
import { describeBill, describeReductions, UNPAID } from '../shared/bill-text';
import { BankFacts } from '../shared/payee';

const Input = inputFor('RecordPayment');
const { Field } = viewFields('bills');

const UNPAID_BILLS = { filter: UNPAID, noMatch: 'No unpaid bills found' };

function amountHint({ outstanding }: Bill, amount: number | null): string {
  const left = toCents(outstanding) - toCents(amount ?? 0);
  return amount && left > 0
    ? `A part payment: ${formatDollars(toDollars(left))} will still be owed`
    : `${formatDollars(outstanding)} is outstanding`;
}

function PaymentInputs({ given }: { given?: Bill }) {
  const amount = useInputValue<number>('amount');
  const bill = usePickedRecord('bills', 'bill_id') ?? given;
  // A given bill keeps its initial amount, because the user may be typing that into their bank.
  useSuggestion('amount', (given ?? bill)?.outstanding ?? null, { keepsSaved: Boolean(given) });

  return (
    <>
      <FormSection title="Bill">
        {!given && <Input source="bill_id" picker={UNPAID_BILLS} fullWidth />}
        {bill && (
          <Box sx={{ gridColumn: '1 / -1', overflowWrap: 'anywhere' }}>
            <Facts>
              <Fact label="For" value={describeBill(bill)} double />
              <Field record={bill} source="property" value={bill.property.property_name} />
              <Field record={bill} source="reference" label="Their Reference" />
              <Field record={bill} source="payee" value={bill.payee?.name} />
              {bill.payee && <BankFacts payee={bill.payee} />}
              {bill.set_offs.length > 0 && (
                <Fact
                  label={`Reduced From ${formatDollars(bill.amount)}`}
                  value={describeReductions(bill)}
                  wide
                />
              )}
            </Facts>
          </Box>
        )}
      </FormSection>
      <FormSection title="Payment">
        <Input source="amount" hint={bill && amountHint(bill, amount)} />
        <Input source="date" />
        <Input source="payment_method" />
        <Input source="reference" hint="Such as a cheque number" />
        <BankAccountInput label="Paid From" />
      </FormSection>
    </>
  );
}

interface PaymentCreateProps extends Partial<CreateProps<'payments'>> {
  /** Without a bill, the dialog asks for one. */
  bill?: Bill;
}

export default function PaymentCreate({ bill, defaults }: PaymentCreateProps) {
  return (
    <CreateDialog
      resource="payments"
      defaults={defaults}
      verb="Record"
      title={bill ? `Pay ${bill.bill_number}` : 'Record Payment'}
      initialValues={{
        bill_id: bill?.id,
        amount: bill?.outstanding,
        date: dayInSingapore(),
        payment_method: 'Bank Transfer',
      }}
    >
      <PaymentInputs given={bill} />
    </CreateDialog>
  );
}
