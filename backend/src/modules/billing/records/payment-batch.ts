import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { formatCents, sumOf, toDollars, type Cents } from '#common/money';
import { BATCH_STATUSES } from '#common/payment-batches';
import { counted } from '#common/terms';
import { defineRecord } from '#platform/define';
import {
  CalendarDay,
  Status,
  storedValues,
  Text,
  type LoadedRecord,
  type Numbered,
  type OneOf,
  type RecordColumns,
} from '#platform/records';
import { BankAccountReference } from '#modules/journal';

export class PaymentBatchFields {
  @CalendarDay('Payment date', { required: true, description: 'When the bank is to pay it' })
  date!: Day;

  @BankAccountReference({ description: 'The main bank account, unless given' })
  bank_account_id?: string | null;

  @Status(BATCH_STATUSES) status!: OneOf<typeof BATCH_STATUSES>;
  @CalendarDay('Paid on', { readOnly: true }) paid_on?: Day | null;
  @Text('Cancelled because', { readOnly: true }) cancellation_reason?: string | null;
}

export interface BatchedBill {
  bill_id: string;
  payee_id: string;
  amount: Cents;
  /** Set while the batch is paid. */
  payment_id?: string;
}

interface Approval {
  date: Day;
  by: string | null;
  /** Tells apart the files of the batches that were approved on one day. It counts from 1. */
  file_sequence: number;
  /** Each payee's version. It points to the approved bank details, which stay sealed in the contact. */
  payee_versions: Record<string, number>;
}

export interface PaymentBatch extends PaymentBatchFields, Numbered {
  bills: BatchedBill[];
  /** The latest approval. It stays when the batch needs another, since a file may be at the bank. */
  approval?: Approval;
  /** Bills that were taken out or cancelled after an approval, and so may be in such a file. */
  withdrawn_bill_ids?: string[];
}

/** New amounts by the id of the bill. Zero takes a bill out. */
export type Amendment = Record<string, Cents>;

type Terms = Pick<PaymentBatch, 'date' | 'bank_account_id'>;
type Payout = Pick<PaymentBatch, 'paid_on' | 'bank_account_id'>;

type PaymentBatchEvent =
  | { type: 'PaymentBatchCreated'; data: Terms & Pick<PaymentBatch, 'number' | 'bills'> }
  | { type: 'PaymentBatchCorrected'; data: Partial<Terms> }
  | { type: 'PaymentBatchAmended'; data: { amounts: Amendment } }
  | { type: 'PaymentBatchPayeeChanged'; data: { payee_ids: string[] } }
  | { type: 'PaymentBatchPayerChanged'; data: object }
  | { type: 'PaymentBatchApproved'; data: { approval: Approval } }
  | { type: 'PaymentBatchPaid'; data: Payout & { payment_ids: string[] } }
  | { type: 'PaymentBatchReopened'; data: object }
  | { type: 'PaymentBatchCancelled'; data: Pick<PaymentBatch, 'cancellation_reason'> };

function withdraw(batch: PaymentBatch, bills: BatchedBill[]): PaymentBatch {
  if (!batch.approval) return batch;
  const earlier = batch.withdrawn_bill_ids ?? [];
  return { ...batch, withdrawn_bill_ids: [...earlier, ...billIdsOf({ bills })] };
}

function evolve(batch: PaymentBatch, event: PaymentBatchEvent): PaymentBatch {
  switch (event.type) {
    case 'PaymentBatchAmended': {
      const { amounts } = event.data;
      const bills = batch.bills.map((one) => ({
        ...one,
        amount: amounts[one.bill_id] ?? one.amount,
      }));
      const takenOut = bills.filter(({ amount }) => amount === 0);
      return { ...withdraw(batch, takenOut), bills: bills.filter(({ amount }) => amount > 0) };
    }
    case 'PaymentBatchCancelled':
      return { ...withdraw(batch, batch.bills), ...event.data };
    case 'PaymentBatchPaid': {
      const { payment_ids, ...payout } = event.data;
      const bills = batch.bills.map((one, index) => ({ ...one, payment_id: payment_ids[index] }));
      return { ...batch, ...payout, bills };
    }
    case 'PaymentBatchReopened': {
      const bills = batch.bills.map((one) => ({ ...one, payment_id: undefined }));
      return { ...batch, paid_on: null, bills };
    }
    case 'PaymentBatchPayeeChanged':
      return batch;
    default:
      return { ...batch, ...event.data };
  }
}

const OPEN = ['awaiting_approval', 'approved'] as const;

export const isOpenBatch = ({ status }: PaymentBatch) => OPEN.some((open) => open === status);

const batchTotal = ({ bills }: PaymentBatch): Cents => sumOf(bills, (one) => one.amount);

export const billIdsOf = ({ bills }: Pick<PaymentBatch, 'bills'>) =>
  bills.map((one) => one.bill_id);

export const paymentIdsOf = ({ bills }: PaymentBatch) =>
  bills.flatMap((one) => one.payment_id ?? []);

export const payeeIdsOf = ({ bills }: PaymentBatch) => [
  ...new Set(bills.map((one) => one.payee_id)),
];

function rowOf(batch: PaymentBatch) {
  return {
    ...storedValues(PaymentBatchFields, batch),
    total: toDollars(batchTotal(batch)),
    bill_count: batch.bills.length,
    transfer_count: payeeIdsOf(batch).length,
    approved_on: batch.approval?.date ?? null,
    approver_id: batch.approval?.by ?? null,
    file_sequence: batch.approval?.file_sequence ?? null,
    withdrawn_bill_ids: batch.withdrawn_bill_ids ?? [],
  };
}

/** The rows of one batch and one payee make one transfer. */
function billRows({ id, state }: LoadedRecord<PaymentBatch>) {
  return state.bills.map(({ bill_id, payee_id, amount, payment_id }) => ({
    batch_id: id,
    bill_id,
    payee_id,
    amount: toDollars(amount),
    payment_id: payment_id ?? null,
    is_open: isOpenBatch(state),
    deleted_with: null,
  }));
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    payment_batches: ReturnType<typeof rowOf> & RecordColumns;
    payment_batch_bills: ReturnType<typeof billRows>[number];
  }
}

const describeBatch = (batch: PaymentBatch) =>
  `${formatCents(batchTotal(batch))} on ${formatDay(batch.date)}`;

const NEEDS_APPROVAL = { from: OPEN, to: 'awaiting_approval', internal: true } as const;

export const paymentBatchRecord = defineRecord({
  name: 'payment-batch',
  table: 'payment_batches',
  wording: {
    byDisplayId: true,
    events: {
      PaymentBatchPayeeChanged: "changed a payee's bank details in",
      PaymentBatchPayerChanged: 'changed the number of the account that pays',
      PaymentBatchPaid: 'recorded the payments of',
      PaymentBatchReopened: 'undid the payments of',
    },
  },
  displayPrefix: 'PB',
  fields: PaymentBatchFields,
  restricted: { rows: sql`true`, to: 'read_finances' },
  events: {
    PaymentBatchCreated: [],
    PaymentBatchCorrected: [],
    PaymentBatchAmended: [],
    PaymentBatchPayeeChanged: [],
    PaymentBatchPayerChanged: [],
    PaymentBatchApproved: [],
    PaymentBatchPaid: [],
    PaymentBatchReopened: [],
    PaymentBatchCancelled: [],
  },
  evolve,
  workflow: {
    initial: 'awaiting_approval',
    lockedIn: ['paid', 'cancelled'],
    transitions: {
      approve: { from: ['awaiting_approval'], to: 'approved', event: 'PaymentBatchApproved' },
      markPaid: { from: ['approved'], to: 'paid', event: 'PaymentBatchPaid' },
      markUnpaid: { from: ['paid'], to: 'approved', event: 'PaymentBatchReopened' },
      removeBills: { from: OPEN, to: 'awaiting_approval', event: 'PaymentBatchAmended' },
      cancel: { from: OPEN, to: 'cancelled', event: 'PaymentBatchCancelled' },
      changeTerms: { ...NEEDS_APPROVAL, event: 'PaymentBatchCorrected' },
      changePayer: { ...NEEDS_APPROVAL, event: 'PaymentBatchPayerChanged' },
      changePayee: { ...NEEDS_APPROVAL, event: 'PaymentBatchPayeeChanged' },
    },
  },

  row: rowOf,
  parts: [
    {
      table: 'payment_batch_bills',
      owner: 'batch_id',
      noun: { one: 'batched bill', many: 'batched bills' },
      rows: billRows,
    },
  ],
  label: describeBatch,
  searchable: (batch) => [describeBatch(batch), batch.cancellation_reason],
  historyFields: {
    bills: {
      label: 'Pays',
      text: (batch) =>
        `${formatCents(batchTotal(batch))} for ${counted(batch.bills.length, 'bill')}`,
    },
  },
});
