import { Param } from '@nestjs/common';
import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { POSTING_STATUSES } from '#common/billing';
import {
  ActionRoute,
  OptionalId,
  ReadRoute,
  RecordsApi,
  RecordView,
  Submitted,
  type Submission,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { defineActions, defineResource, ResourceRoutes } from '#platform/define';
import { DryRun } from '#platform/eventing';
import { parseInput, type ReportingView } from '#platform/records';
import { Database } from '#platform/storage';
import { tenancies, tenancyMatches } from '#modules/leasing';
import { figuresInDollars, SettlementFields, settlementRecord } from '../records/settlement.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  accountFilter,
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
import { settle, SettleDeposit, settleDepositAction, voidSettlementAction } from './commands.js';
import { OfferedDeduction, offeredDeductions } from './offers.js';

class Deduction {
  @ApiProperty() description!: string;
  @Dollars() amount!: number;

  @ApiProperty({ format: 'uuid', required: false, description: 'Of an offered deduction' })
  source_id?: string;
}

class SettlementFigures {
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

const settlementsView: ReportingView = {
  name: 'settlements',
  comment: 'Deposits settled after moving out, with the figures of that day',
  columns: {
    ...firstColumns('SET-0001'),
    tenancy_id: ['uuid', 'In tenancies'],
    invoice_id: ['uuid', 'Its deductions, in invoices'],
    bill_id: ['uuid', 'Its refund, in bills'],
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'When it was settled'],
    deposit_cancelled: money('The deposit that was billed but never paid'),
    deposit_held: money('The deposit that had been paid'),
    balance: money('Owed before the deductions; negative when in credit'),
    deducted: money('The sum of the deductions'),
    refund: money('What was left to pay back'),
    still_owed: money('What the deposit did not cover'),
    ...LAST_COLUMNS,
  },
  query: sql`
    select *, ${postingStatus()} as status, (
      select coalesce(sum(amount), 0) from jsonb_to_recordset(deductions) as (amount numeric)
    ) as deducted
    from settlements where system_deleted_at is null`,
};

@ResourceRoutes('tenancies')
class TenancySettlementController {
  constructor(
    private readonly api: RecordsApi,
    private readonly dryRun: DryRun,
    private readonly db: Database,
  ) {}

  @ReadRoute(
    ':id/offered-deductions',
    [OfferedDeduction],
    "The account's damage that is not yet deducted",
  )
  async offers(@Param('id') key: string, @SignedIn() by: Caller) {
    return offeredDeductions(this.db, await this.api.liveId(tenancies, key, by));
  }

  @ActionRoute('settlement-preview', SettleDeposit, SettlementFigures)
  async preview(@Submitted() { key = '', body, context }: Submission) {
    const id = await this.api.liveId(tenancies, key, context.actor?.role);
    const command = Object.assign(parseInput(SettleDeposit, body), { id });
    return figuresInDollars((await settle(this.dryRun.begin(), command)).state);
  }
}

export const settlements = defineResource(settlementRecord, {
  view: SettlementView,
  displayIdField: 'settlement_number',
  sorts: POSTING_SORTS,
  filters: { ...POSTING_FILTERS, ...TENANCY_FILTERS, account_of: accountFilter },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: relatedOnAccount('settlements'),

  select: (query) =>
    query
      .select(tenancyPostingSelections('settlements'))
      .select(['deposit_cancelled', 'deposit_held', 'balance', 'deductions'])
      .select(['refund', 'still_owed', 'invoice_id', 'bill_id'])
      .select([postingStatus().as('status'), debtsPaidBy('settlements.id').as('allocations')]),

  actions: { void: voidSettlementAction },
  commandWording: [{ command: SettleDeposit, mainEvent: 'SettlementMade' }],
  reporting: [settlementsView],
  controllers: [TenancySettlementController],
});

export const tenancySettlementActions = defineActions(tenancies, 'TenancySettlementController', {
  settle: { ...settleDepositAction, status: 201, answer: settlements },
});
