import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { POSTING_STATUSES } from '../../../../../common/billing.js';
import { PAYMENT_METHODS } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  RecordView,
  type Resource,
} from '../../../platform/index.js';
import { journalSum } from '../../journal/index.js';
import { tenancyMatches, tenancySummary } from '../../leasing/index.js';
import { propertySummary } from '../../portfolio/index.js';
import { TransferFields } from '../postings/fields.js';
import {
  AppliedAmount,
  debtsPaidBy,
  Dollars,
  POSTING_COLUMNS,
  POSTING_FILTERS,
  POSTING_SORTS,
  postingStatus,
  sameAccount,
  TENANCY_FILTERS,
  TenancyPostingView,
} from '../postings/views.js';
import { receiptRecord } from './projection.js';

export class ReceiptView extends IntersectionType(RecordView(TransferFields), TenancyPostingView) {
  @ApiProperty({ example: 'RCT-000001' }) receipt_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @ApiProperty({ description: 'It is void because the bank sent it back' }) is_returned!: boolean;
  @ApiProperty({ type: [AppliedAmount] }) allocations!: AppliedAmount[];
  @Dollars('Credit, which the next invoice will use') unallocated!: number;
}

const UNUSED_LINES = sql`source_id = receipts.id and account = 'receivable' and debt_id is null`;
export const unallocated = sql<number>`-${journalSum(UNUSED_LINES)}`;

export const receipts: Resource<ReceiptView> = {
  name: 'receipts',
  type: receiptRecord,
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
  related: sameAccount('receipts'),

  select: (db, ids) =>
    db
      .selectFrom('receipts')
      .select([...POSTING_COLUMNS, 'display_id as receipt_number', 'tenancy_id'])
      .select(['amount', 'payment_method', 'reference', 'is_returned'])
      .select([
        postingStatus().as('status'),
        debtsPaidBy('receipts.id').as('allocations'),
        unallocated.as('unallocated'),
        propertySummary('receipts.property_id').as('property'),
        tenancySummary('receipts.tenancy_id').$notNull().as('tenancy'),
      ])
      .where('id', '=', anyOf(ids)),
};
