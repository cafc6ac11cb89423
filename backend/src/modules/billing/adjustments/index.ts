import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ADJUSTMENT_KINDS, POSTING_STATUSES } from '#common/billing';
import { byColumn, choiceFilter, OptionalId, RecordView } from '#platform/api';
import { defineActions, defineResource } from '#platform/define';
import type { ReportingView } from '#platform/records';
import { receivableOn } from '#modules/journal';
import { tenancies, tenancyMatches } from '#modules/leasing';
import { bills } from '../bills/index.js';
import { AdjustmentFields, adjustmentRecord } from '../records/adjustment.js';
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
import {
  EnterOpeningBalance,
  enterOpeningBalanceAction,
  voidAdjustmentAction,
  WriteOffDebt,
  writeOffDebtAction,
} from './commands.js';
import { refundCreditAction, unpaidRefundWarning } from './refund.js';

class AdjustmentView extends IntersectionType(RecordView(AdjustmentFields), TenancyPostingView) {
  @ApiProperty({ example: 'ADJ-0001' }) adjustment_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @Dollars('Of an opening balance that is owed, or of a refund whose credit has gone')
  outstanding!: number;

  @OptionalId() bill_id!: string | null;

  @ApiProperty({ type: [AppliedAmount], description: 'What a credit or a write-off has settled' })
  allocations!: AppliedAmount[];
}

const adjustmentsView: ReportingView = {
  name: 'adjustments',
  comment: "Changes to a tenancy's account for which nothing was invoiced and no money moved",
  columns: {
    ...firstColumns('ADJ-0001'),
    tenancy_id: ['uuid', 'In tenancies'],
    kind: oneOf(ADJUSTMENT_KINDS),
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'The day on which it counts'],
    amount: money('As entered; negative for an opening balance in credit'),
    outstanding: money('What is still to be received of an opening balance or a refund'),
    ...LAST_COLUMNS,
    bill_id: ['uuid', 'By which a refund is paid, in bills'],
  },
  query: sql`
    select *, ${postingStatus()} as status, ${receivableOn('adjustments.id')} as outstanding
    from adjustments where system_deleted_at is null`,
};

export const adjustments = defineResource(adjustmentRecord, {
  view: AdjustmentView,
  displayIdField: 'adjustment_number',
  sorts: { ...POSTING_SORTS, amount: byColumn('amount') },
  filters: { ...POSTING_FILTERS, ...TENANCY_FILTERS, kind: choiceFilter('kind', ADJUSTMENT_KINDS) },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: relatedOnAccount('adjustments'),

  select: (query) =>
    query.select([
      ...tenancyPostingSelections('adjustments'),
      'bill_id',
      postingStatus().as('status'),
      receivableOn('adjustments.id').as('outstanding'),
      debtsPaidBy('adjustments.id').as('allocations'),
    ]),

  deletion: false,
  actions: { void: voidAdjustmentAction },
  commandWording: [
    { command: EnterOpeningBalance, action: 'entered an opening balance as' },
    { command: WriteOffDebt, action: 'wrote off a debt as', mainEvent: 'AdjustmentPosted' },
  ],
  reporting: [adjustmentsView],
  changeHandlers: [unpaidRefundWarning],
});

export const tenancyAdjustmentActions = defineActions(tenancies, 'TenancyAdjustmentController', {
  enterOpeningBalance: {
    ...enterOpeningBalanceAction,
    path: 'opening-balance',
    status: 201,
    answer: adjustments,
  },
  writeOff: { ...writeOffDebtAction, status: 201, answer: adjustments },
  refund: { ...refundCreditAction, status: 201, answer: bills },
});
