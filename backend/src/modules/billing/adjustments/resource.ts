import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { ADJUSTMENT_KINDS, POSTING_STATUSES } from '../../../../../common/billing.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  RecordView,
  type Resource,
} from '../../../platform/index.js';
import { receivableOn } from '../../journal/index.js';
import { tenancyMatches, tenancySummary } from '../../leasing/index.js';
import { propertySummary } from '../../portfolio/index.js';
import {
  AppliedAmount,
  debtsPaidBy,
  Dollars,
  OptionalId,
  POSTING_COLUMNS,
  POSTING_FILTERS,
  POSTING_SORTS,
  postingStatus,
  sameAccount,
  TENANCY_FILTERS,
  TenancyPostingView,
} from '../postings/views.js';
import { AdjustmentFields } from './adjustment.js';
import { adjustmentRecord } from './projection.js';

export class AdjustmentView extends IntersectionType(
  RecordView(AdjustmentFields),
  TenancyPostingView,
) {
  @ApiProperty({ example: 'ADJ-0001' }) adjustment_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @Dollars('Of an opening balance that is owed, or of a refund whose credit has gone')
  outstanding!: number;

  @OptionalId() bill_id!: string | null;

  @ApiProperty({ type: [AppliedAmount], description: 'What a credit or a write-off has settled' })
  allocations!: AppliedAmount[];
}

export const adjustments: Resource<AdjustmentView> = {
  name: 'adjustments',
  type: adjustmentRecord,
  view: AdjustmentView,
  displayIdField: 'adjustment_number',
  sorts: { ...POSTING_SORTS, amount: byColumn('amount') },
  filters: { ...POSTING_FILTERS, ...TENANCY_FILTERS, kind: choiceFilter('kind', ADJUSTMENT_KINDS) },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: sameAccount('adjustments'),

  select: (db, ids) =>
    db
      .selectFrom('adjustments')
      .select([...POSTING_COLUMNS, 'display_id as adjustment_number', 'tenancy_id'])
      .select(['kind', 'amount', 'reason', 'bill_id'])
      .select([
        postingStatus().as('status'),
        receivableOn('adjustments.id').as('outstanding'),
        debtsPaidBy('adjustments.id').as('allocations'),
        propertySummary('adjustments.property_id').as('property'),
        tenancySummary('adjustments.tenancy_id').$notNull().as('tenancy'),
      ])
      .where('id', '=', anyOf(ids)),
};
