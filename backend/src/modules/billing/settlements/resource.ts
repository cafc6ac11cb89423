import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { POSTING_STATUSES } from '../../../../../common/billing.js';
import { anyOf, RecordView, type Resource } from '../../../platform/index.js';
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
import { settlementRecord } from './projection.js';
import { SettlementFields } from './settlement.js';

class Deduction {
  @ApiProperty() description!: string;
  @Dollars() amount!: number;
}

export class SettlementFigures {
  @Dollars('Billed, but never paid') deposit_cancelled!: number;
  @Dollars() deposit_held!: number;
  @Dollars('Owed before the deductions. Negative when in credit') balance!: number;
  @ApiProperty({ type: [Deduction] }) deductions!: Deduction[];
  @Dollars() refund!: number;
  @Dollars() still_owed!: number;
}

export class SettlementView extends IntersectionType(
  RecordView(SettlementFields),
  TenancyPostingView,
  SettlementFigures,
) {
  @ApiProperty({ example: 'SET-0001' }) settlement_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;

  @ApiProperty({ type: [AppliedAmount], description: 'The debts that the deposit has paid' })
  allocations!: AppliedAmount[];

  @OptionalId() invoice_id!: string | null;
  @OptionalId() bill_id!: string | null;
}

export const settlements: Resource<SettlementView> = {
  name: 'settlements',
  type: settlementRecord,
  view: SettlementView,
  displayIdField: 'settlement_number',
  sorts: POSTING_SORTS,
  filters: { ...POSTING_FILTERS, ...TENANCY_FILTERS },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: sameAccount('settlements'),

  select: (db, ids) =>
    db
      .selectFrom('settlements')
      .select([...POSTING_COLUMNS, 'display_id as settlement_number', 'tenancy_id'])
      .select(['deposit_cancelled', 'deposit_held', 'balance', 'deductions'])
      .select(['refund', 'still_owed', 'invoice_id', 'bill_id'])
      .select([
        postingStatus().as('status'),
        debtsPaidBy('settlements.id').as('allocations'),
        propertySummary('settlements.property_id').as('property'),
        tenancySummary('settlements.tenancy_id').$notNull().as('tenancy'),
      ])
      .where('id', '=', anyOf(ids)),
};
