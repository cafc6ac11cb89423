import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ENTRY_KINDS, POSTING_STATUSES } from '#common/billing';
import type { Day } from '#common/calendar';
import type { Month } from '#common/months';
import {
  byRequiredColumn,
  choiceFilter,
  DayProperty,
  idFilter,
  monthFilter,
  MonthProperty,
  OptionalDay,
  OptionalText,
  textFilter,
  type Filter,
  type Sort,
} from '#platform/api';
import type { DayInSql } from '#platform/records';
import type { Db, Tables } from '#platform/storage';
import { accountRecords, TenancySummary } from '#modules/leasing';
import { byPropertyName, PropertySummary } from '#modules/portfolio';

/* View classes, filters and subqueries that the posting resources share. */

export const Dollars = (description = 'In SGD') => ApiProperty({ type: Number, description });

class LateEntry {
  @DayProperty() date!: Day;
  @ApiProperty() description!: string;
  @MonthProperty() belongs_to!: Month;
  @MonthProperty() counts_in!: Month;
}

export class PostingView {
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @OptionalDay() voided_on!: Day | null;
  @OptionalText() void_reason!: string | null;

  @ApiProperty({
    type: [LateEntry],
    description: 'Its entries that count in a later month, because their own was closed',
  })
  late_entries!: LateEntry[];
}

export class TenancyPostingView extends PostingView {
  @ApiProperty({ format: 'uuid' }) tenancy_id!: string;
  @ApiProperty() tenancy!: TenancySummary;
}

type TenancyPostingTable = 'invoices' | 'receipts' | 'adjustments' | 'settlements';

/** A void reverses several entries, and is listed once. */
const lateEntriesOf = (idColumn: string) => sql<LateEntry[]>`(
  select coalesce(json_agg(late), '[]') from (
    select date, description, deferred_from as belongs_to, month as counts_in from journal
    where source_id = ${sql.ref(idColumn)} and deferred_from is not null and not is_reallocation
    group by date, description, deferred_from, month order by min(entry)
  ) as late)`;

/** Selects the properties of `PostingView`. */
export function postingSelections(table: keyof Tables) {
  const property = PropertySummary.select(`${table}.property_id`).as('property');
  const late = lateEntriesOf(`${table}.id`).as('late_entries');
  return ['property_id', 'voided_on', 'void_reason', property, late] as const;
}

/** Selects the properties of `TenancyPostingView`. */
export function tenancyPostingSelections(table: TenancyPostingTable) {
  const tenancy = TenancySummary.select(`${table}.tenancy_id`).$notNull().as('tenancy');
  return [...postingSelections(table), 'tenancy_id', tenancy] as const;
}

export const postingStatus = () =>
  sql<string>`case when voided_on is null then 'posted' else 'void' end`;

export const POSTING_SORTS = { date: byRequiredColumn('date'), property_name: byPropertyName };

export const POSTING_FILTERS = {
  property_id: idFilter('property_id'),
  month: monthFilter(() => sql`to_char(date, 'YYYY-MM')`),
  status: choiceFilter(postingStatus, POSTING_STATUSES),
};

/** The rows of a tenancy, and those of its renewals and changes of room. */
export const accountFilter: Filter = {
  ...idFilter('tenancy_id'),
  where: (ids) => sql`tenancy_id in (
    select linked.id from tenancies as given join tenancies as linked using (payment_reference)
    where given.id = any(${ids}))`,
};

/** For the lists of tables that have a `tenancy_id`. */
export const TENANCY_FILTERS = {
  tenancy_id: idFilter('tenancy_id'),
  room_id: {
    ...idFilter('room_id'),
    where: (ids) => sql`tenancy_id in (select id from tenancies where room_id = any(${ids}))`,
  },
  tenant_id: {
    ...idFilter('tenant_id'),
    where: (ids) => sql`tenancy_id in (
      select link.tenancy_id from tenancy_tenants as link where link.tenant_id = any(${ids}))`,
  },
  payment_reference: {
    ...textFilter('payment_reference'),
    where: (references) => sql`tenancy_id in (
      select id from tenancies
      where payment_reference in (select upper(unnest(${references}::text[]))))`,
  },
} satisfies Record<string, Filter>;

/** For `as_of`: a posting's view depends on every other record of the tenant's account. */
export function relatedOnAccount(table: TenancyPostingTable | 'charges') {
  return async (db: Db, id: string): Promise<string[]> => {
    const record = await db
      .selectFrom(table)
      .select('tenancy_id')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return accountRecords(db, record.tenancy_id);
  };
}

export class CreditNoteView {
  @DayProperty() date!: Day;
  @ApiProperty() reason!: string;
  @Dollars() amount!: number;
}

/** An amount from one record that was applied to another. */
export class AppliedAmount {
  @ApiProperty({ example: 'invoices' }) resource!: string;
  @ApiProperty({ enum: ENTRY_KINDS, description: 'What that record is' }) kind!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'INV-000001' }) reference!: string;
  @DayProperty() date!: Day;
  @Dollars() amount!: number;
}

/** The debts paid by the record whose id is in `idColumn`. */
export function debtsPaidBy(idColumn: string) {
  return sql<AppliedAmount[]>`(
    select coalesce(json_agg(json_build_object(
      'resource', debt.source, 'kind', debt.kind, 'id', paid.debt_id, 'reference', debt.reference,
      'date', debt.date, 'amount', -paid.amount) order by paid.place), '[]')
    from (
      select debt_id, sum(amount) as amount, min(array[entry, line]) as place from journal
      where source_id = ${sql.ref(idColumn)} and account = 'receivable' and debt_id <> source_id
      group by debt_id having sum(amount) <> 0
    ) as paid cross join lateral (
      select source, kind, reference, date from journal
      where source_id = paid.debt_id and entry = 1 limit 1
    ) as debt)`;
}

/** The receipts, payments and other records applied to the debt whose id is in `idColumn`. */
export function amountsAppliedTo(idColumn: string) {
  return sql<AppliedAmount[]>`(
    select coalesce(json_agg(paid order by date, id), '[]') from (
      select source as resource, min(kind) as kind, source_id as id, reference,
        min(date) as date, abs(sum(amount)) as amount
      from journal
      where debt_id = ${sql.ref(idColumn)} and source_id <> debt_id
        and (account = 'receivable' or kind = 'payment' and account = 'payable')
      group by source, source_id, reference having sum(amount) <> 0
    ) as paid)`;
}

/* Status helpers for invoices and bills, whose rows have `is_open` and `due_date`. */

const OPEN_STATUSES: unknown[] = ['open', 'overdue'];

export const openStatus = (today: DayInSql) =>
  sql<string>`case when due_date < ${today} then 'overdue' else 'open' end`;

/** Uses the index on `is_open` when only unpaid statuses are requested, as on most screens. */
export function statusFilter(status: Sort, choices: readonly string[]): Filter {
  const filter = choiceFilter(status, choices);

  return {
    ...filter,
    where: (values, today) =>
      values.every((value) => OPEN_STATUSES.includes(value))
        ? sql`is_open and ${openStatus(today)} = any(${values})`
        : filter.where(values, today),
  };
}
