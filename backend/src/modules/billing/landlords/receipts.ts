import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { LANDLORD_DEBT_KINDS, POSTING_STATUSES } from '#common/billing';
import { PAYMENT_METHODS } from '#common/options';
import {
  byColumn,
  choiceFilter,
  idFilter,
  RecordLink,
  RecordView,
  selectLink,
} from '#platform/api';
import { defineResource } from '#platform/define';
import type { ReportingView } from '#platform/records';
import { propertyMatches } from '#modules/portfolio';
import { landlordReceiptRecord } from '../records/landlord-receipt.js';
import { TransferFields } from '../records/posting.js';
import { contactMatches } from '../shared/payee.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  POSTING_FILTERS,
  POSTING_SORTS,
  postingSelections,
  postingStatus,
  PostingView,
} from '../shared/views.js';
import { LANDLORD_FILTERS, landlordSelections, LandlordView } from './debts.js';
import { recordLandlordReceiptAction, voidLandlordReceiptAction } from './receipt-commands.js';

class LandlordReceiptView extends IntersectionType(
  RecordView(TransferFields),
  PostingView,
  LandlordView,
) {
  @ApiProperty({ example: 'LR-0001' }) receipt_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @ApiProperty({ description: 'It is void because the bank sent it back' }) is_returned!: boolean;
  @ApiProperty({ enum: LANDLORD_DEBT_KINDS }) kind!: string;
  @ApiProperty({ format: 'uuid' }) debt_id!: string;
  @ApiProperty({ description: 'The hand-back or the bill' }) debt!: RecordLink;
}

const landlordReceiptsView: ReportingView = {
  name: 'landlord_receipts',
  comment: 'Money from landlords: a deposit, an overpayment, or their share of a repair',
  columns: {
    ...firstColumns('LR-0001'),
    lease_id: ['uuid', 'In property_leases'],
    landlord_id: ['uuid', 'In contacts'],
    kind: oneOf(LANDLORD_DEBT_KINDS),
    debt_id: ['uuid', 'In hand_backs for a deposit, and otherwise in bills'],
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'When the money came in'],
    payment_method: oneOf(PAYMENT_METHODS),
    amount: money('What was received'),
    bank_account_id: ['uuid', 'In bank_accounts. Null for the main account'],
    is_returned: ['boolean', 'It is void because the bank sent it back, on voided_on'],
    ...LAST_COLUMNS,
  },
  query: sql`select *, ${postingStatus()} as status from landlord_receipts`,
};

const DEBT = sql<RecordLink>`coalesce(
  ${selectLink('hand_backs', 'landlord_receipts.debt_id')}, ${selectLink('bills', 'landlord_receipts.debt_id')})`;

export const landlordReceipts = defineResource(landlordReceiptRecord, {
  view: LandlordReceiptView,
  displayIdField: 'receipt_number',
  sorts: { ...POSTING_SORTS, amount: byColumn('amount') },
  filters: {
    ...POSTING_FILTERS,
    ...LANDLORD_FILTERS,
    debt_id: idFilter('debt_id'),
    kind: choiceFilter('kind', LANDLORD_DEBT_KINDS),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), contactMatches('landlord_id', pattern)],

  select: (query) =>
    query
      .select(postingSelections('landlord_receipts'))
      .select(landlordSelections('landlord_receipts'))
      .select(['kind', 'debt_id', 'is_returned', DEBT.as('debt'), postingStatus().as('status')]),

  create: recordLandlordReceiptAction,
  actions: { void: voidLandlordReceiptAction },
  reporting: [landlordReceiptsView],
});
