import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BILL_CATEGORIES, BILL_STATUSES } from '../../../../../common/billing.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  flagFilter,
  idFilter,
  monthFilter,
  RecordView,
  type DayInSql,
  type Db,
  type Resource,
} from '../../../platform/index.js';
import { payableOn } from '../../journal/index.js';
import { tenancySummary, TenancySummary } from '../../leasing/index.js';
import { propertyMatches, propertySummary } from '../../portfolio/index.js';
import { openStatus, statusFilter } from '../postings/status.js';
import {
  AppliedAmount,
  CreditNoteView,
  Dollars,
  OptionalId,
  paidTowards,
  POSTING_COLUMNS,
  POSTING_SORTS,
  PostingView,
} from '../postings/views.js';
import { BillFields } from './fields.js';
import { contactMatches, payee, Payee } from './payee.js';
import { billRecord } from './projection.js';

export class UtilityShareView {
  @ApiProperty({ format: 'uuid' }) tenancy_id!: string;
  @ApiProperty({ type: 'integer', description: 'Its tenants in the period' }) occupants!: number;
  @ApiProperty({ type: 'integer', description: 'Its days in the period' }) days!: number;

  @ApiProperty({ type: 'integer', description: "The sum of each tenant's own days in the period" })
  occupant_days!: number;

  @Dollars() share!: number;
  @ApiProperty({ type: Number, nullable: true, description: 'For those days' }) cap!: number | null;
  @Dollars() charged!: number;
  @OptionalId() invoice_id!: string | null;
}

export class BillView extends IntersectionType(RecordView(BillFields), PostingView) {
  @ApiProperty({ example: 'BILL-000001' }) bill_number!: string;
  @ApiProperty({ enum: BILL_STATUSES }) status!: string;
  @ApiProperty({ example: '2026-03', description: 'The month in which it counts' }) month!: string;
  @ApiProperty({ type: Payee, nullable: true }) payee!: Payee | null;

  @Dollars() credited!: number;
  @Dollars('Negative when it is overpaid') outstanding!: number;
  @ApiProperty({ type: [CreditNoteView] }) credit_notes!: CreditNoteView[];
  @ApiProperty({ type: [AppliedAmount] }) payments!: AppliedAmount[];

  @ApiProperty({
    type: [AppliedAmount],
    description:
      "Other bills' overpayments that pay this one or, negative, what its own overpayment pays",
  })
  set_offs!: AppliedAmount[];

  @ApiProperty({ type: [UtilityShareView], nullable: true, description: 'Once it is recharged' })
  recharge!: UtilityShareView[] | null;

  @OptionalId() lease_id!: string | null;
  @OptionalId() tenancy_id!: string | null;
  @ApiProperty({ type: TenancySummary, nullable: true }) tenancy!: TenancySummary | null;
  @OptionalId() run_id!: string | null;
}

export const billStatus = (today: DayInSql) => sql<string>`case
  when voided_on is not null then 'void'
  when is_open then ${openStatus(today)}
  when credited = amount then 'credited'
  else 'paid' end`;

/** Only a credit can leave a bill overpaid, so the journal is not summed for the other bills. */
const isOverpaid = () =>
  sql<boolean>`case when credited > 0 then ${payableOn('bills.id')} < 0 else false end`;

const setOffs = sql<AppliedAmount[]>`(
  select coalesce(json_agg(set_off order by date, reference), '[]') from (
    select 'bills' as resource, 'bill_set_off' as kind, other.id, other.display_id as reference,
      max(own.date) as date, sum(own.amount) as amount
    from journal as own
    join journal as opposite on (opposite.source_id, opposite.entry) = (own.source_id, own.entry)
      and opposite.line <> own.line
    join bills as other on other.id = opposite.debt_id
    where own.debt_id = bills.id and own.kind = 'bill_set_off'
    group by other.id, other.display_id having sum(own.amount) <> 0
  ) as set_off)`;

async function postingsAbout(db: Db, id: string): Promise<string[]> {
  const lines = await db
    .selectFrom('journal')
    .select('source_id')
    .where('debt_id', '=', id)
    .execute();
  return lines.map((line) => line.source_id);
}

export const bills: Resource<BillView> = {
  name: 'bills',
  type: billRecord,
  view: BillView,
  displayIdField: 'bill_number',
  sorts: {
    ...POSTING_SORTS,
    month: byColumn('month'),
    due_date: byColumn('due_date'),
    category: byColumn('category'),
    amount: byColumn('amount'),
    outstanding: () => sql`case when is_open then ${payableOn('bills.id')} else 0 end`,
    payee_name: () => sql`(select lower(label) from contacts where contacts.id = payee_id)`,
    status: billStatus,
  },
  filters: {
    property_id: idFilter('property_id'),
    payee_id: idFilter('payee_id'),
    lease_id: idFilter('lease_id'),
    tenancy_id: idFilter('tenancy_id'),
    run_id: idFilter('run_id'),
    month: monthFilter('month'),
    category: choiceFilter('category', BILL_CATEGORIES),
    status: statusFilter(billStatus, BILL_STATUSES),
    overpaid: flagFilter(isOverpaid),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), contactMatches('payee_id', pattern)],
  related: postingsAbout,

  select: (db, ids, today) =>
    db
      .selectFrom('bills')
      .select([...POSTING_COLUMNS, 'display_id as bill_number', 'category', 'month', 'due_date'])
      .select(['amount', 'credited', 'credit_notes', 'description', 'reference', 'recharge'])
      .select(['period_start', 'period_end', 'payee_id', 'lease_id', 'tenancy_id', 'run_id'])
      .select([
        billStatus(today).as('status'),
        payableOn('bills.id').as('outstanding'),
        paidTowards('bills.id').as('payments'),
        setOffs.as('set_offs'),
        payee(sql`bills.payee_id`).as('payee'),
        propertySummary('bills.property_id').as('property'),
        tenancySummary('bills.tenancy_id').as('tenancy'),
      ])
      .where('id', '=', anyOf(ids)),
};
