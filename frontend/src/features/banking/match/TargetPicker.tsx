import { AutocompleteInput } from 'react-admin';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type {
  BatchReview,
  Bill,
  BookingFee,
  LandlordDebt,
  LandlordReceipt,
  PaymentBatch,
} from '../../../api/generated/types';
import { useAllRecords, useJson } from '../../../api/reads';
import { RecordPicker } from '../../../records/form/RecordPicker';
import type { Picker } from '../../../records/registry/definitions';
import { joinNonEmpty } from '../../../ui/format';
import { describeBill, isUnpaid, UNPAID } from '../../billing/shared/bill-text';
import type { TargetKind } from './parts';

// Paid bills are offered too, since the line may be a payment that was entered by hand.
const BILLS: Partial<Picker<Bill>> = {
  sortBy: 'outstanding',
  order: 'DESC',
  filter: { status: [...UNPAID.status, 'paid'] },
  describe: (bill) =>
    joinNonEmpty(
      ' · ',
      bill.bill_number,
      bill.payee?.name,
      describeBill(bill),
      bill.property.property_name,
      formatDay(bill.date),
      isUnpaid(bill) ? `${formatDollars(bill.outstanding)} to pay` : 'paid',
    ),
};

const BATCHES: Partial<Picker<PaymentBatch>> = {
  sortBy: 'date',
  order: 'DESC',
  filter: { status: ['approved', 'paid'] },
  describe: ({ batch_number, total, date, status }) =>
    [batch_number, formatDollars(total), formatDay(date), status].join(' · '),
};

const LANDLORD_RECEIPTS: Partial<Picker<LandlordReceipt>> = {
  sortBy: 'date',
  order: 'DESC',
  describe: ({ receipt_number, landlord, amount, date }) =>
    joinNonEmpty(' · ', receipt_number, landlord?.label, formatDollars(amount), formatDay(date)),
};

const BOOKING_FEES: Partial<Picker<BookingFee>> = {
  sortBy: 'date',
  order: 'DESC',
  describe: ({ booking_fee_number, enquiry, amount, date }) =>
    joinNonEmpty(' · ', booking_fee_number, enquiry.label, formatDollars(amount), formatDay(date)),
};

const describeDebt = ({ landlord, property, kind, reference, owed }: LandlordDebt) =>
  joinNonEmpty(
    ' · ',
    landlord?.label,
    property.property_name,
    `${termName(kind)} on ${reference}`,
    `owes ${formatDollars(owed)}`,
  );

interface InputProps {
  source: string;
  label: string;
  autoFocus: boolean;
}

function DebtPicker({ autoFocus, ...input }: InputProps) {
  const { data: debts } = useAllRecords('landlord-debts', {});

  return (
    <AutocompleteInput
      {...input}
      isRequired
      helperText={false}
      choices={debts ?? []}
      isPending={!debts}
      optionText={describeDebt}
      translateChoice={false}
      openOnFocus={false}
      noOptionsText="Nothing found. A deposit is owed once its lease is handed back"
      TextFieldProps={{ placeholder: 'Search what landlords owe...', autoFocus }}
    />
  );
}

export function TargetPicker({ resource, ...given }: InputProps & Pick<TargetKind, 'resource'>) {
  const input = { ...given, required: true };

  switch (resource) {
    case 'landlord-debts':
      return <DebtPicker {...given} />;
    case 'bills':
      return <RecordPicker {...input} resource={resource} picker={BILLS} />;
    case 'payment-batches':
      return <RecordPicker {...input} resource={resource} picker={BATCHES} />;
    case 'landlord-receipts':
      return <RecordPicker {...input} resource={resource} picker={LANDLORD_RECEIPTS} />;
    case 'booking-fees':
      return <RecordPicker {...input} resource={resource} picker={BOOKING_FEES} />;
    default:
      return <RecordPicker {...input} resource={resource} />;
  }
}

/** For a bank that shows a line for each payee of a batch. */
export function PayeePicker({ source, batchId }: { source: string; batchId: string }) {
  const { data: review } = useJson<BatchReview>(`payment-batches/${batchId}/review`);
  const choices = review?.transfers.map(({ payee, amount }) => ({
    id: payee.id,
    name: `${payee.name} · ${formatDollars(amount)}`,
  }));

  return (
    <AutocompleteInput
      source={source}
      label="Payee"
      helperText="Only if this line is one payee's transfer"
      choices={choices ?? []}
      isPending={!review}
      translateChoice={false}
      openOnFocus={false}
    />
  );
}
