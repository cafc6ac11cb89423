import { HttpCode, Param, Post } from '@nestjs/common';
import { ApiOkResponse, ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BILL_CATEGORIES, BILL_STATUSES, COMPANY_ID } from '#common/billing';
import {
  Accepts,
  byColumn,
  choiceFilter,
  flagFilter,
  idFilter,
  OptionalId,
  OptionalText,
  ReadRoute,
  RecordLink,
  RecordsApi,
  RecordView,
  selectLink,
  Submitted,
  textFilter,
  type Submission,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { defineResource, ResourceRoutes } from '#platform/define';
import { CommandPreview, CommandPreviewer, DryRun } from '#platform/eventing';
import { idsOf, TODAY, type DayInSql, type ReportingView } from '#platform/records';
import type { Db } from '#platform/storage';
import { personalRecords } from '#modules/documents';
import { exportColumnRules } from '#modules/exports';
import { accountName, journalSum, payableOn } from '#modules/journal';
import { TenancySummary } from '#modules/leasing';
import { costCentreMatches } from '#modules/portfolio';
import { SHARE_WAITING } from '../payables/set-offs.js';
import { BillFields, billRecord, shareInDollars } from '../records/bill.js';
import { WorkOrderLink } from '../records/posting.js';
import { countedMonth, countedMonthFilter } from '../shared/counted-month.js';
import { BATCH_OF_BILL, BatchSummary } from '../shared/batch-summary.js';
import { contactMatches, Payee } from '../shared/payee.js';
import { ACCOUNTING_MONTH, firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  amountsAppliedTo,
  AppliedAmount,
  CreditNoteView,
  Dollars,
  openStatus,
  POSTING_SORTS,
  postingSelections,
  PostingView,
  statusFilter,
} from '../shared/views.js';
import { rechargeBillAction, sharesOf } from '../utilities/recharge.js';
import { creditBillAction, voidBillAction } from './commands.js';
import { EnterBill, enterBillAction } from './enter-bill.js';
import { setRenovationAction } from './renovation.js';

class UtilityShareView {
  @ApiProperty({ format: 'uuid' }) tenancy_id!: string;
  @ApiProperty({ type: 'integer', description: 'Its tenants in the period' }) occupants!: number;
  @ApiProperty({ type: 'integer', description: 'Its days in the period' }) days!: number;

  @ApiProperty({ type: 'integer', description: "The sum of each tenant's own days in the period" })
  occupant_days!: number;

  @ApiProperty({ format: 'uuid', required: false, description: 'Where it goes on a rent invoice' })
  charge_id?: string;

  @Dollars() share!: number;
  @ApiProperty({ type: Number, nullable: true, description: 'For those days' }) cap!: number | null;
  @Dollars() charged!: number;
  @OptionalId() invoice_id!: string | null;
}

class SetOffView extends AppliedAmount {
  @ApiProperty({
    type: WorkOrderLink,
    nullable: true,
    description: "For a landlord's share of one",
  })
  work_order!: WorkOrderLink | null;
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
    type: [SetOffView],
    description:
      "Overpayments and landlords' shares of repairs that pay this one or, negative, what its own overpayment pays",
  })
  set_offs!: SetOffView[];

  @ApiProperty({ type: [WorkOrderLink] }) work_orders!: WorkOrderLink[];
  @Dollars('What the landlord bears of it. The payee is still owed all of it')
  landlord_share!: number;
  @Dollars("What is not yet set against rent of the landlord's share")
  landlord_share_waiting!: number;

  @ApiProperty({
    type: [AppliedAmount],
    description: "The rent bills that the landlord's share pays",
  })
  landlord_share_set_offs!: AppliedAmount[];

  @ApiProperty({ type: [UtilityShareView], nullable: true, description: 'Once it is recharged' })
  recharge!: UtilityShareView[] | null;

  @OptionalId() lease_id!: string | null;
  @OptionalId() tenancy_id!: string | null;
  @ApiProperty({ type: TenancySummary, nullable: true }) tenancy!: TenancySummary | null;
  @OptionalId() run_id!: string | null;
  @OptionalId() recurring_bill_id!: string | null;
  @OptionalId('The order whose delivery it is for') procurement_id!: string | null;
  @OptionalId() renovation_id!: string | null;
  @ApiProperty({ type: RecordLink, nullable: true }) renovation!: RecordLink | null;

  @ApiProperty({ description: "It is the company's own, and its property stands for the company" })
  overhead!: boolean;

  @OptionalText('The code of the account that it debits. A refund has none') account!:
    string | null;
  @OptionalText() account_name!: string | null;

  @ApiProperty({ type: BatchSummary, nullable: true }) payment_batch!: BatchSummary | null;
}

const billStatus = (today: DayInSql) => sql<string>`case
  when voided_on is not null then 'void'
  when is_open then ${openStatus(today)}
  when credited = amount then 'credited'
  else 'paid' end`;

const isOverhead = () => sql<boolean>`(property_id = ${sql.lit(COMPANY_ID)})`;

/** Only a credit can leave a bill overpaid, so the journal is not summed for the other bills. */
const isOverpaid = () =>
  sql<boolean>`case when credited > 0 then ${payableOn('bills.id')} < 0 else false end`;

/** A set-off's entry debits the bill that it pays, and is posted by the bill that it comes from. */
const setOffs = sql<SetOffView[]>`(
  select coalesce(json_agg(set_off order by date, reference), '[]') from (
    select 'bills' as resource, other.id, other.display_id as reference,
      case when other.landlord_share > 0 then 'landlord_share' else 'bill_set_off' end as kind,
      other.work_orders -> 0 as work_order, max(own.date) as date, sum(own.amount) as amount
    from journal as own
    join journal as opposite on (opposite.source_id, opposite.entry) = (own.source_id, own.entry)
      and opposite.line <> own.line
    join bills as other on other.id = coalesce(opposite.debt_id, own.source_id)
    where own.debt_id = bills.id and own.kind = 'bill_set_off'
    group by other.id, other.display_id, other.landlord_share, other.work_orders
    having sum(own.amount) <> 0
  ) as set_off)`;

const shareSetOffs = sql<AppliedAmount[]>`case when bills.landlord_share = 0 then '[]' else (
  select coalesce(json_agg(set_off order by reference), '[]') from (
    select 'bills' as resource, 'bill' as kind, rent.id, rent.display_id as reference,
      max(journal.date) as date, sum(journal.amount) as amount
    from journal join bills as rent on rent.id = journal.debt_id
    where source_id = bills.id and kind = 'bill_set_off'
    group by rent.id, rent.display_id having sum(journal.amount) <> 0
  ) as set_off) end`;

/** What pays the bill, and its account, which the bill's events name by code and not by id. */
async function relatedIds(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select source_id as id from journal where debt_id = ${id}
    union all
    select batch_id from payment_batch_bills where bill_id = ${id}
    union all
    select id from added_accounts where code = (select account from bills where id = ${id})
  `.execute(db);
  return idsOf(rows);
}

const billsView: ReportingView = {
  name: 'bills',
  comment: 'What the operator has to pay. A deposit and a refund are owed, but are not costs',
  columns: {
    ...firstColumns('BILL-000001'),
    property_id: ['uuid', 'In cost_centres'],
    payee_id: ['uuid', 'In contacts'],
    lease_id: ['uuid', 'Whose rent or deposit it is, in property_leases'],
    tenancy_id: ['uuid', 'Whose commission or refund it is, in tenancies'],
    category: oneOf(BILL_CATEGORIES),
    status: oneOf(BILL_STATUSES),
    description: ['text', 'What it is for'],
    month: ACCOUNTING_MONTH,
    date: ['date', 'The day that it bears'],
    due_date: ['date', 'It is overdue from the day after'],
    period_start: ['date', 'The first day that it pays for'],
    period_end: ['date', 'The last day that it pays for'],
    amount: money('As it was entered'),
    credited: money('The sum of its credit notes'),
    outstanding: money('What is still to be paid; negative when overpaid'),
    ...LAST_COLUMNS,
    set_off: money("What overpayments and landlords' shares of repairs have paid of it"),
    landlord_share: money('What the landlord bears of a repair'),
    landlord_share_waiting: money('What is not yet set against rent of that share'),
    account: ['text', 'What it debits, in accounts. A refund has none'],
    overhead: ['boolean', "It is the company's own"],
    recurring_bill_id: ['uuid', 'In recurring_bills'],
    renovation_id: ['uuid', 'In renovations'],
    procurement_id: ['uuid', 'The order whose delivery it is for, in procurements'],
  },
  query: sql`
    select id, display_id, property_id, payee_id, lease_id, tenancy_id, category, description, date,
      due_date, period_start, period_end, amount, credited, voided_on, system_created_at,
      system_updated_at, landlord_share, account, recurring_bill_id, renovation_id, procurement_id,
      ${countedMonth('bills')} as month,
      ${billStatus(TODAY)} as status, ${payableOn('bills.id')} as outstanding,
      ${journalSum(sql`debt_id = bills.id and source_id <> debt_id and kind = 'bill_set_off'`)} as set_off,
      ${SHARE_WAITING} as landlord_share_waiting, ${isOverhead()} as overhead
    from bills where system_deleted_at is null`,
};

@ResourceRoutes('bills')
class BillController {
  constructor(
    private readonly api: RecordsApi,
    private readonly dryRun: DryRun,
    private readonly previewer: CommandPreviewer,
  ) {}

  @Post('preview')
  @HttpCode(200)
  @Accepts(EnterBill)
  @ApiOkResponse({ type: CommandPreview, description: 'What entering it would say and move' })
  previewEntry(@Submitted() { body, context }: Submission) {
    return this.previewer.preview(EnterBill, body, context);
  }

  @ReadRoute(
    ':id/recharge-preview',
    [UtilityShareView],
    'What recharging it would ask of each tenancy',
    'post',
  )
  async previewRecharge(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(bills, key, by.role);
    const work = this.dryRun.begin();
    const { shares } = await sharesOf(work, await work.load(billRecord, { id }));
    return shares.map(shareInDollars);
  }
}

export const bills = defineResource(billRecord, {
  view: BillView,
  displayIdField: 'bill_number',
  sorts: {
    ...POSTING_SORTS,
    month: () => countedMonth('bills'),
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
    recurring_bill_id: idFilter('recurring_bill_id'),
    renovation_id: idFilter('renovation_id'),
    procurement_id: idFilter('procurement_id'),
    month: countedMonthFilter('bills'),
    category: choiceFilter('category', BILL_CATEGORIES),
    account: textFilter('account'),
    overhead: flagFilter(isOverhead),
    status: statusFilter(billStatus, BILL_STATUSES),
    overpaid: flagFilter(isOverpaid),
    landlord_share_waiting: flagFilter(() => sql`(landlord_share > 0 and ${SHARE_WAITING} > 0)`),
  },
  alsoMatches: (pattern) => [...costCentreMatches(pattern), contactMatches('payee_id', pattern)],
  related: relatedIds,

  select: (query, today) =>
    query
      .select([...postingSelections('bills'), 'credited', 'credit_notes', 'recharge'])
      .select(['lease_id', 'tenancy_id', 'run_id', 'work_orders', 'landlord_share', 'account'])
      .select([
        'recurring_bill_id',
        'procurement_id',
        'renovation_id',
        selectLink('renovations', 'bills.renovation_id').as('renovation'),
        billStatus(today).as('status'),
        countedMonth('bills').as('month'),
        isOverhead().as('overhead'),
        accountName('bills.account').as('account_name'),
        payableOn('bills.id').as('outstanding'),
        amountsAppliedTo('bills.id').as('payments'),
        setOffs.as('set_offs'),
        BATCH_OF_BILL.as('payment_batch'),
        SHARE_WAITING.as('landlord_share_waiting'),
        shareSetOffs.as('landlord_share_set_offs'),
        TenancySummary.select('bills.tenancy_id').as('tenancy'),
      ]),

  create: enterBillAction,
  actions: {
    recharge: rechargeBillAction,
    credit: creditBillAction,
    void: voidBillAction,
    setRenovation: setRenovationAction,
  },
  extensions: [
    exportColumnRules.extend({ identifying: ['bill_number'] }),
    personalRecords.extend(sql`
      select id, payee_id from bills where payee_id is not null union all
      select bills.id, tenant_id from bills join tenancy_tenants using (tenancy_id)
      where category = 'refund'`),
  ],
  reporting: [billsView],
  controllers: [BillController],
});
