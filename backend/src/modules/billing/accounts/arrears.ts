import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { MESSAGE_STATUSES } from '#common/messages';
import { byColumn, DayProperty, idFilter, OptionalDay, type Listing } from '#platform/api';
import { ExtensionPoint } from '#platform/define';
import type { Db } from '#platform/storage';
import { receivableOn } from '#modules/journal';
import {
  currentTenancy,
  tenanciesOnAccount,
  tenancyMatches,
  TenancySummary,
} from '#modules/leasing';
import { byPropertyName, PropertySummary } from '#modules/portfolio';
import { Dollars, TENANCY_FILTERS } from '../shared/views.js';
import { ACCOUNT_FILTERS_AND_SEARCH, accountHasEnded } from './tenant-accounts.js';

export class OpenDebt {
  @ApiProperty({ example: 'invoices' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'INV-000001' }) reference!: string;
  @ApiProperty() description!: string;
  @DayProperty() due_date!: Day;
  @Dollars() outstanding!: number;
}

class LastReminder {
  @ApiProperty({ format: 'uuid', description: 'In `/api/messages`' }) id!: string;
  @DayProperty() date!: Day;
  @ApiProperty({ enum: MESSAGE_STATUSES }) status!: string;
}

/** SQL about the account whose payment reference is in a column. */
type AboutAccount = (referenceColumn: string) => RawBuilder<unknown>;

export const lastReminders = new ExtensionPoint<AboutAccount>();
export const promisedDates = new ExtensionPoint<AboutAccount>();

const ofAccount = ({ parts }: ExtensionPoint<AboutAccount>) => sql`(
  select ${parts[0]?.('chased.payment_reference') ?? sql`null`}
  from tenancies as chased where chased.id = arrears.id)`;

/** A tenancy or a whole account, running or ended, that has something overdue. */
export class ArrearsView {
  @ApiProperty({ format: 'uuid', description: "The tenancy's" }) id!: string;
  @ApiProperty({ format: 'uuid' }) tenancy_id!: string;
  @ApiProperty() tenancy!: TenancySummary;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ description: 'The tenancy has ended. Of an account: all its tenancies have' })
  is_former!: boolean;
  @DayProperty() oldest_due_date!: Day;
  @Dollars() not_yet_due!: number;
  @Dollars() days_1_30!: number;
  @Dollars() days_31_60!: number;
  @Dollars() days_61_90!: number;
  @Dollars() days_over_90!: number;
  @Dollars('The four ages together') overdue!: number;
  @ApiProperty({ type: [OpenDebt] }) debts!: OpenDebt[];
  @ApiProperty({ type: LastReminder, nullable: true }) last_reminder!: LastReminder | null;
  @OptionalDay('The latest day by which the tenant has promised to pay') promised_date!: Day | null;
}

/** An invoice's label is only its first line, which would make a deposit look like rent. */
export const LINE_DESCRIPTIONS = sql`(
  select string_agg(line ->> 'description', '; ' order by place)
  from jsonb_array_elements(lines) with ordinality as listed (line, place))`;

/** Every debt with an outstanding amount. The amounts come from the journal. */
export const openDebts = (condition: RawBuilder<unknown>) => sql`(
  select * from (
    select debts.*, ${receivableOn('debts.id')} as outstanding from (
      select id, resource, display_id, ${LINE_DESCRIPTIONS} as label, tenancy_id, property_id, due_date
      from invoices where is_open
      union all
      select id, resource, display_id,
        case kind when 'refund' then 'Credit refunded' else 'Opening balance' end,
        tenancy_id, property_id, date
      from adjustments where kind in ('opening_balance', 'refund') and amount > 0 and voided_on is null
      union all
      select id, resource, display_id, 'Credit refunded', tenancy_id, property_id, date
      from settlements where balance < 0 and voided_on is null
    ) as debts where ${condition}
    -- This keeps the planner from asking the journal again wherever the amount is used.
    offset 0
  ) as debts where outstanding > 0)`;

/** The open debts of a tenancy's whole account, in the order in which receipts pay them. */
export async function readOpenDebts(db: Db, tenancyId: string): Promise<OpenDebt[]> {
  const onAccount = sql`tenancy_id = any(${tenanciesOnAccount(tenancyId)})`;

  const { rows } = await sql<OpenDebt>`
      select resource, id, display_id as reference, label as description, due_date, outstanding
      from ${openDebts(onAccount)} as debts
      order by due_date, id`.execute(db);
  return rows;
}

/** The aging buckets and the list of debts, for a query that groups `debts`. */
function agingColumns(today: Day) {
  const aged = (days: RawBuilder<unknown>) =>
    sql`coalesce(sum(outstanding) filter (where ${today}::date - due_date ${days}), 0)`;

  return sql`
    min(due_date) as oldest_due_date,
    ${aged(sql`<= 0`)} as not_yet_due,
    ${aged(sql`between 1 and 30`)} as days_1_30,
    ${aged(sql`between 31 and 60`)} as days_31_60,
    ${aged(sql`between 61 and 90`)} as days_61_90,
    ${aged(sql`> 90`)} as days_over_90,
    ${aged(sql`> 0`)} as overdue,
    json_agg(json_build_object(
      'resource', debts.resource, 'id', debts.id, 'reference', debts.display_id,
      'description', debts.label, 'due_date', due_date, 'outstanding', outstanding
    ) order by due_date, debts.id) as debts`;
}

const byTenancy = (today: Day, condition: RawBuilder<unknown>) => sql`(
  select tenancy_id as id, tenancy_id, property_id, ${agingColumns(today)}
  from ${openDebts(condition)} as debts
  group by tenancy_id, property_id having min(due_date) < ${today}) as arrears`;

const byAccount = (today: Day, condition: RawBuilder<unknown>) => sql`(
  select id, id as tenancy_id, property_id, owing.* from (
    select payment_reference, ${agingColumns(today)}
    from ${openDebts(condition)} as debts join tenancies on tenancies.id = tenancy_id
    group by payment_reference having min(due_date) < ${today}
  ) as owing
  join tenancies on id = ${currentTenancy('owing.payment_reference', today)}) as arrears`;

async function readArrears(db: Db, arrears: RawBuilder<unknown>, isFormer: RawBuilder<unknown>) {
  const { rows } = await sql<ArrearsView>`
    select id, tenancy_id, property_id, oldest_due_date, not_yet_due,
      days_1_30, days_31_60, days_61_90, days_over_90, overdue, debts,
      ${TenancySummary.select('arrears.id')} as tenancy,
      ${PropertySummary.select('arrears.property_id')} as property,
      ${isFormer} as is_former,
      ${ofAccount(lastReminders)} as last_reminder, ${ofAccount(promisedDates)} as promised_date
    from ${arrears}`.execute(db);
  return rows;
}

/** A row for each tenancy. */
export function arrearsListing(today: Day): Listing<ArrearsView> {
  const isFormer = sql`exists (
    select from tenancies where id = arrears.id and (end_date < ${today} or cancelled_on is not null))`;

  return {
    name: 'arrears',
    from: byTenancy(today, sql`true`),
    where: sql`true`,
    isComputed: true,
    sorts: {
      oldest_due_date: byColumn('oldest_due_date'),
      overdue: byColumn('overdue'),
      property_name: byPropertyName,
    },
    defaultSort: ['oldest_due_date', 'ASC'],
    filters: { ...TENANCY_FILTERS, property_id: idFilter('property_id') },
    matches: tenancyMatches,
    read: (db, ids) => readArrears(db, byTenancy(today, sql`tenancy_id = any(${ids})`), isFormer),
  };
}

/** A row for each account, under its current tenancy. */
export function accountArrearsListing(today: Day): Listing<ArrearsView> {
  const isFormer = accountHasEnded('arrears.payment_reference', today);
  const onAccounts = (ids: string[]) => sql`tenancy_id = any(array(
    select id from tenancies
    where payment_reference in (select payment_reference from tenancies where id = any(${ids}))))`;

  return {
    ...arrearsListing(today),
    ...ACCOUNT_FILTERS_AND_SEARCH,
    name: 'account-arrears',
    from: byAccount(today, sql`true`),
    read: (db, ids) => readArrears(db, byAccount(today, onAccounts(ids)), isFormer),
  };
}
