import { Box, Button, Typography } from '@mui/material';
import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import type { BookingFee, Enquiry } from '../../../api/generated/types';
import { CommandDialog } from '../../../records/commands/CommandDialog';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { hasPermission } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { useInputValue } from '../../../ui/form/suggestions';
import { TENANT_READS_THIS } from '../../../ui/money';
import { BankAccountInput } from '../../billing/shared/bank-accounts';

const Input = inputFor('RecordBookingFee');
const RefundInput = inputFor('RefundBookingFee');
const ReopenInput = inputFor('ReopenBookingFee');

export const newFee = () => ({
  amount: null as number | null,
  date: dayInSingapore(),
  payment_method: 'PayNow',
});

interface FeeInputsProps {
  prefix?: string;
  /** An optional fee asks for the rest only once it has an amount. */
  isOptional?: boolean;
  /** A fee above a month's rent is more likely mistyped. */
  rent: number | null;
}

export function FeeInputs({ prefix = '', isOptional = false, rent }: FeeInputsProps) {
  const amount = useInputValue<number>(`${prefix}amount`);
  const hasAmount = amount !== null;
  const warning = hasAmount && rent !== null && amount > rent && (
    <Box component="span" role="alert" sx={{ color: 'warning.main', fontWeight: 600 }}>
      That is more than a month’s rent of {formatDollars(rent)}.
    </Box>
  );

  return (
    <>
      <Input
        prefix={prefix}
        source="amount"
        label="Fee Received"
        required={!isOptional}
        hint={warning || (isOptional && 'Leave it empty until the money has come')}
      />
      {(hasAmount || !isOptional) && (
        <>
          <Input prefix={prefix} source="date" label="Date Received" />
          <Input prefix={prefix} source="payment_method" />
          <BankAccountInput prefix={prefix} label="Paid Into" />
          <Input prefix={prefix} source="reference" />
        </>
      )}
    </>
  );
}

export function RecordFeeDialog({ enquiry }: { enquiry: Enquiry }) {
  return (
    <FormDialog
      narrow
      title={`Booking Fee From ${enquiry.name}`}
      submitLabel="Record Fee"
      failureMessage="Failed to record the booking fee."
      successMessage="Booking fee recorded"
      initialValues={{ ...newFee(), enquiry_id: enquiry.id }}
      save={useCommand('booking-fees')}
    >
      <FeeInputs rent={enquiry.agreed_rent ?? enquiry.asking_rent} />
    </FormDialog>
  );
}

interface FeeProps {
  fee: BookingFee;
}

function RefundAmountInput({ fee }: FeeProps) {
  const kept = toCents(fee.amount) - toCents(useInputValue<number>('amount') ?? fee.amount);
  const hint =
    kept > 0
      ? `The other ${formatDollars(toDollars(kept))} is forfeited, as income`
      : 'All of the fee';
  return <RefundInput source="amount" hint={hint} />;
}

function RefundDialog({ fee }: FeeProps) {
  return (
    <FormDialog
      narrow
      title={`Refund ${fee.booking_fee_number}`}
      submitLabel="Refund Fee"
      failureMessage="Failed to refund the fee."
      successMessage={({ bill }: BookingFee) =>
        `${bill?.display_id} raised. Record its payment once you have paid`
      }
      initialValues={{ amount: fee.amount, date: dayInSingapore() }}
      save={useCommand<BookingFee>(`booking-fees/${fee.id}/refund`)}
    >
      <Typography>This raises a bill for the refund to {fee.enquiry.label}.</Typography>
      <RefundAmountInput fee={fee} />
      <RefundInput source="date" />
    </FormDialog>
  );
}

function ForfeitDialog({ fee }: FeeProps) {
  return (
    <FormDialog
      narrow
      title={`Forfeit ${fee.booking_fee_number}?`}
      submitLabel="Forfeit Fee"
      failureMessage="Failed to forfeit the fee."
      successMessage={`${fee.booking_fee_number} forfeited`}
      initialValues={{ date: dayInSingapore() }}
      save={useCommand(`booking-fees/${fee.id}/forfeit`)}
    >
      <Typography>
        You keep the {formatDollars(fee.amount)}, and it counts as other income.
      </Typography>
      <RefundInput source="date" />
    </FormDialog>
  );
}

function CreditDialog({ fee }: FeeProps) {
  return (
    <CommandDialog
      path={`booking-fees/${fee.id}/credit`}
      title={`Credit ${fee.booking_fee_number} to the Tenancy?`}
      confirmLabel="Credit Fee"
      color="primary"
      successMessage={`${fee.booking_fee_number} credited`}
    >
      The tenant owes {formatDollars(fee.amount)} less.
    </CommandDialog>
  );
}

const EFFECTS_OF_UNDOING: Partial<Record<BookingFee['status'], string>> = {
  credited: 'Its credit is voided, so the tenant owes that much more.',
  refunded: 'The bill for its refund is voided.',
  forfeited: 'It is no longer income.',
};

function UndoDialog({ fee }: FeeProps) {
  return (
    <FormDialog
      narrow
      title={`Hold ${fee.booking_fee_number} Again?`}
      submitLabel="Undo"
      failureMessage="Failed to undo."
      successMessage={`${fee.booking_fee_number} is held again`}
      initialValues={{}}
      save={useCommand(`booking-fees/${fee.id}/reopen`)}
    >
      <Typography>{EFFECTS_OF_UNDOING[fee.status]}</Typography>
      <ReopenInput source="reason" hint={fee.tenancy && TENANT_READS_THIS} autoFocus />
    </FormDialog>
  );
}

/** What can become of a fee that is held, or else Undo. */
export function FeeButtons({ fee, size }: FeeProps & { size?: 'small' }) {
  const openDialog = useOpenDialog();
  if (!hasPermission('post') || fee.status === 'void') return null;

  const dialogs =
    fee.status === 'held'
      ? {
          ...(fee.enquiry_status === 'won' && { Credit: CreditDialog }),
          Refund: RefundDialog,
          Forfeit: ForfeitDialog,
        }
      : { Undo: UndoDialog };
  return Object.entries(dialogs).map(([label, Dialog]) => (
    <Button
      key={label}
      size={size}
      variant="outlined"
      color="inherit"
      onClick={() => openDialog(<Dialog fee={fee} />)}
    >
      {label}
    </Button>
  ));
}
