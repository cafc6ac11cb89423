import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { BATCH_STATUSES } from '#common/payment-batches';
import { byColumn, idFilter, OptionalDay, OptionalText, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import { RECORD_TIMES, type NotificationRule, type ReportingView } from '#platform/records';
import { exportColumnRules } from '#modules/exports';
import { PaymentBatchFields, paymentBatchRecord } from '../records/payment-batch.js';
import { contactMatches } from '../shared/payee.js';
import { money, oneOf } from '../shared/reporting.js';
import { Dollars } from '../shared/views.js';
import {
  batchActions,
  correctBatchAction,
  createBatchAction,
  MarkPaymentBatchPaid,
  MarkPaymentBatchUnpaid,
} from './commands.js';
import { withdrawApprovalOnNewBankDetails } from './payees.js';
import { withdrawApprovalOnNewPayer } from './payer.js';

class PaymentBatchView extends RecordView(PaymentBatchFields) {
  @ApiProperty({ example: 'PB-0001' }) batch_number!: string;
  @Dollars() total!: number;
  @ApiProperty({ type: 'integer', title: 'Bills' }) bill_count!: number;

  @ApiProperty({ type: 'integer', title: 'Transfers', description: 'One for each payee' })
  transfer_count!: number;

  /** The latest approval, which stays when the batch needs another. */
  @OptionalDay() approved_on!: Day | null;
  @OptionalText() approver!: string | null;
}

const hasBill = (column: 'bill_id' | 'payee_id' | 'payment_id') => ({
  ...idFilter(column),
  where: (ids: unknown[]) =>
    sql`id in (select batch_id from payment_batch_bills where ${sql.ref(column)} = any(${ids}))`,
});

const awaitsApproval: NotificationRule = {
  kind: 'batch_awaits_approval',
  type: paymentBatchRecord,
  permission: 'administer',
  where: () => sql`status = 'awaiting_approval'`,
  due: sql`date`,
  amount: sql`total`,
  // A snooze ends when the batch needs approval again.
  occurrence: sql`concat(approved_on, file_sequence)`,
  importance: () => sql`75`,
  message: (due) => `Payments for ${due} are waiting for your approval`,
};

const batchesView: ReportingView = {
  name: 'payment_batches',
  comment: 'Bills that are approved and paid together',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as PB-0001'],
    status: oneOf(BATCH_STATUSES),
    date: ['date', 'When the bank is to pay it'],
    total: ['numeric', 'What it pays, in SGD'],
    approved_on: ['date', 'When it was last approved'],
    paid_on: ['date', 'The date of its payments'],
    ...RECORD_TIMES,
  },
  query: sql`select * from payment_batches`,
};

const batchBillsView: ReportingView = {
  name: 'payment_batch_bills',
  comment: "The bills of each batch. One payee's bills make one transfer",
  columns: {
    batch_id: ['uuid', 'In payment_batches'],
    bill_id: ['uuid', 'In bills'],
    payee_id: ['uuid', 'In contacts'],
    payment_id: ['uuid', 'In payments; null until the batch is paid'],
    amount: money('What the batch pays of the bill'),
  },
  query: sql`select * from payment_batch_bills`,
};

export const paymentBatches = defineResource(paymentBatchRecord, {
  permission: 'read_finances',
  view: PaymentBatchView,
  displayIdField: 'batch_number',
  sorts: {
    date: byColumn('date'),
    status: byColumn('status'),
    total: byColumn('total'),
    bill_count: byColumn('bill_count'),
    transfer_count: byColumn('transfer_count'),
  },
  filters: {
    bill_id: hasBill('bill_id'),
    payee_id: hasBill('payee_id'),
    payment_id: hasBill('payment_id'),
  },
  alsoMatches: (pattern) => [
    sql`id in (select batch_id from payment_batch_bills where ${contactMatches('payee_id', pattern)})`,
  ],
  select: (query) =>
    query
      .select(['total', 'bill_count', 'transfer_count', 'approved_on'])
      .select(sql<string | null>`(select label from staff where id = approver_id)`.as('approver')),

  create: createBatchAction,
  correct: correctBatchAction,
  actions: batchActions,
  commandWording: [
    { command: MarkPaymentBatchPaid, mainEvent: 'PaymentBatchPaid' },
    { command: MarkPaymentBatchUnpaid, mainEvent: 'PaymentBatchReopened' },
  ],
  changeHandlers: [withdrawApprovalOnNewBankDetails, withdrawApprovalOnNewPayer],
  notifications: [awaitsApproval],
  extensions: [exportColumnRules.extend({ identifying: ['batch_number'] })],
  reporting: [batchesView, batchBillsView],
});
