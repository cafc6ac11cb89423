import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { dayInSingapore, type Day } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { LeaseDeposit, LeaseSummary } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { CheckboxInput } from '../../../ui/form/CheckboxInput';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { stampDutyOf } from '../../portfolio/lease-terms/rent';
import { BankAccountInput } from '../shared/bank-accounts';

const Input = inputFor('PayStampDuty');

function PaymentInputs() {
  const isLeftToPay = useWatch<{ leave_to_pay: boolean }, 'leave_to_pay'>({ name: 'leave_to_pay' });

  return (
    <>
      <Input source="date" label={isLeftToPay ? 'Date' : 'Date Paid'} />
      <CheckboxInput source="leave_to_pay" label="Not paid yet: leave the bill to pay" />
      {!isLeftToPay && (
        <>
          <Input source="payment_method" />
          <BankAccountInput label="Paid From" />
          <Input source="reference" />
        </>
      )}
    </>
  );
}

interface PaymentDialogProps {
  lease: LeaseSummary;
  route: string;
  title: string;
  intro: string;
  initial: { amount: number | null; date?: Day | null };
  amountHint: ReactNode;
}

function PaymentDialog({ lease, route, title, intro, initial, amountHint }: PaymentDialogProps) {
  return (
    <FormDialog
      narrow
      title={`${title} · ${lease.lease_id}`}
      submitLabel={title}
      failureMessage={`Failed to ${title.toLowerCase()}.`}
      successMessage={({ bill_number }) => `${bill_number} entered`}
      initialValues={{
        amount: initial.amount,
        date: initial.date ?? dayInSingapore(),
        payment_method: 'Bank Transfer',
        leave_to_pay: false,
      }}
      save={useCommand<{ bill_number: string }>(`property-leases/${lease.id}/${route}`)}
    >
      <Typography color="textSecondary">{intro}</Typography>
      <Input source="amount" required hint={amountHint} />
      <PaymentInputs />
    </FormDialog>
  );
}

export function StampDutyDialog({ lease }: { lease: LeaseSummary }) {
  const { start_date, end_date, stamp_duty_amount: entered } = lease;
  const duty = stampDutyOf(lease, start_date, end_date);

  return (
    <PaymentDialog
      lease={lease}
      route="pay-stamp-duty"
      title="Pay Stamp Duty"
      intro={
        lease.stamp_duty_status === 'paid'
          ? 'The lease is marked as paid, but has no bill for the duty. Go on only if you have not entered that cost in another way.'
          : 'This enters a bill, as a cost of the property. The lease shows the duty as paid once that bill is.'
      }
      initial={{
        amount: entered && entered > 0 ? entered : duty,
        date: lease.stamp_duty_paid_date,
      }}
      amountHint={
        <SuggestionHint source="amount" value={duty} shown={formatDollars(duty)}>
          Suggested from the rent and dates, at IRAS rates.
        </SuggestionHint>
      }
    />
  );
}

export function DepositDialog({ lease, deposit }: { lease: LeaseSummary; deposit: LeaseDeposit }) {
  return (
    <PaymentDialog
      lease={lease}
      route="pay-deposit"
      title="Pay Deposit"
      intro="For a good faith deposit, or an increase. It counts towards the deposit, so a rent run bills only what is left."
      initial={{ amount: deposit.suggested || null }}
      amountHint={
        lease.deposit_paid_date
          ? 'This replaces a part of what was lodged before the books began. For an increase, raise the Security Deposit on the lease first'
          : `${formatDollars(deposit.unbilled)} of the deposit has not been billed`
      }
    />
  );
}
