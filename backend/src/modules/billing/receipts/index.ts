import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { POSTING_STATUSES } from '#common/billing';
import { PAYMENT_METHODS } from '#common/options';
import { byColumn, choiceFilter, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import type { ReportingView } from '#platform/records';
import { journalSum } from '#modules/journal';
import { tenancyMatches } from '#modules/leasing';
import { TransferFields } from '../records/posting.js';
import { receiptRecord } from '../records/receipt.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  AppliedAmount,
  debtsPaidBy,
  Dollars,
  POSTING_FILTERS,
  POSTING_SORTS,
  postingStatus,
  relatedOnAccount,
  TENANCY_FILTERS,
  tenancyPostingSelections,
  TenancyPostingView,
} from '../shared/views.js';
import { allocateReceiptAction, recordReceiptAction, voidReceiptAction } from './commands.js';

export class ReceiptView extends IntersectionType(RecordView(TransferFields), TenancyPostingView) {
  @ApiProperty({ example: 'RCT-000001' }) receipt_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @ApiProperty({ description: 'It is void because the bank sent it back' }) is_returned!: boolean;
  @ApiProperty({ type: [AppliedAmount] }) allocations!: AppliedAmount[];
  @Dollars('Credit, which the next invoice will use') unallocated!: number;
}

const UNALLOCATED_LINES = sql`source_id = receipts.id and account = 'receivable' and debt_id is null`;
const unallocated = sql<number>`-${journalSum(UNALLOCATED_LINES)}`;

const receiptsView: ReportingView = {
  name: 'receipts',
  comment: 'Money received from tenants',
  columns: {
    ...firstColumns('RCT-000001'),
    tenancy_id: ['uuid', 'In tenancies'],
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'When the money came in'],
    payment_method: oneOf(PAYMENT_METHODS),
    amount: money('What was received'),
    unallocated: money('The part that has paid no debt yet'),
    ...LAST_COLUMNS,
    is_returned: ['boolean', 'It is void because the bank sent it back, on voided_on'],
    bank_account_id: ['uuid', 'In bank_accounts. Null means the main one'],
  },
  query: sql`
    select *, ${postingStatus()} as status, ${unallocated} as unallocated
    from receipts where system_deleted_at is null`,
};

export const receipts = defineResource(receiptRecord, {
  view: ReceiptView,
  displayIdField: 'receipt_number',
  sorts: {
    ...POSTING_SORTS,
    amount: byColumn('amount'),
    payment_method: byColumn('payment_method'),
  },
  filters: {
    ...POSTING_FILTERS,
    ...TENANCY_FILTERS,
    payment_method: choiceFilter('payment_method', PAYMENT_METHODS),
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: relatedOnAccount('receipts'),

  select: (query) =>
    query.select([
      ...tenancyPostingSelections('receipts'),
      'is_returned',
      postingStatus().as('status'),
      debtsPaidBy('receipts.id').as('allocations'),
      unallocated.as('unallocated'),
    ]),

  create: recordReceiptAction,
  actions: { allocate: allocateReceiptAction, void: voidReceiptAction },
  reporting: [receiptsView],
});
