import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Month } from '#common/months';
import type { Filter } from '#platform/api';
import { TODAY, type ReportingColumns, type ReportingFunction } from '#platform/records';
import { mainTenantName } from '#modules/leasing';

/** What a report covers. The range is `from` to `month`, and no property means the whole company. */
export interface Scope {
  month: Month;
  from: Month;
  property_id: string | null;
}

interface ReportDefinition extends Pick<ReportingFunction, 'name' | 'comment' | 'columns'> {
  rows: RawBuilder<unknown>;
  /** For a report that can cover a range or one property: the parameters that it takes, and its rows then. */
  scoped?: { takes: ('from' | 'property_id')[]; rows(scope: Scope): RawBuilder<unknown> };
  /** Its rows are on different sides of the books, so the sum of a column would mean nothing. */
  hasMixedSides?: true;
  /** The columns that `rows` lacks, as SQL over a row named `found`. Only a page's rows look them up. */
  lookups?: Record<string, RawBuilder<unknown>>;
  /** The default `order by`. */
  order: RawBuilder<unknown>;
  /** Reading the rows twice, for a page and for the totals, is faster than materializing them. */
  isCheapToRead?: true;
  /** Filters besides `property_id` and `account`. */
  filters?: Record<string, Filter>;
  /** Aggregates over all rows, besides the sums of the money columns. */
  extraTotals?: Record<string, RawBuilder<unknown>>;
}

/** A report is a function in the `reporting` schema. The API and the exports run the same query. */
export type Report = ReportDefinition & ReportingFunction;

export type ReportRow = Record<string, string | number | null>;

/** One column of a row that is called `found`. */
export function columnOf({ lookups }: ReportDefinition, name: string) {
  return lookups?.[name] ?? sql.id('found', name);
}

export function allColumnsOf(definition: ReportDefinition) {
  const names = Object.keys(definition.columns);
  return sql.join(names.map((name) => sql`${columnOf(definition, name)} as ${sql.id(name)}`));
}

export function report(definition: ReportDefinition): Report {
  return {
    ...definition,
    parameters: { for_month: ['text', 'Such as 2026-03'] },
    query: sql`select ${allColumnsOf(definition)} from (${definition.rows}) as found`,
  };
}

export function withScope(whole: Report, scope: Scope): Report {
  return whole.scoped ? { ...whole, rows: whole.scoped.rows(scope) } : whole;
}

/**
 * A report's query for one month, outside its function. PostgreSQL's planner cannot drop unused
 * columns or push filters into a function.
 */
export function rowsFor(query: RawBuilder<unknown>, month: Month) {
  return sql`(
    select source.* from (select ${month}::text as for_month) as asked, lateral (${query}) as source)`;
}

/* SQL for use inside a report's query. */

export const MONTH = sql<Month>`for_month`;

export const firstDayIn = (month: RawBuilder<unknown>) => sql<Day>`(${month} || '-01')::date`;
export const lastDayIn = (month: RawBuilder<unknown>) =>
  sql<Day>`(${firstDayIn(month)} + interval '1 month - 1 day')::date`;

/* As subqueries, these are computed once and not for each row. */

export const FIRST_DAY = sql<Day>`(select ${firstDayIn(MONTH)})`;
export const LAST_DAY = sql<Day>`(select ${lastDayIn(MONTH)})`;

/** The month's last day, but today while the month lasts. */
export const CLOSING_DAY = sql<Day>`(
  select case when ${TODAY} between ${FIRST_DAY} and ${LAST_DAY} then ${TODAY} else ${LAST_DAY} end)`;

export const money = (comment: string) => ['numeric(12, 2)', `${comment}, in SGD`] as const;

export const sumWhere = (amount: RawBuilder<unknown>, condition: RawBuilder<unknown>) =>
  sql`coalesce(sum(${amount}) filter (where ${condition}), 0)`;

export const totalOf = (column: string) => sql`coalesce(sum(${sql.ref(column)}), 0)`;

export const PROPERTY_COLUMNS = {
  property_id: ['uuid', 'In properties'],
  property_code: ['text', "The property's code"],
  property_name: ['text', "The property's name"],
} as const satisfies ReportingColumns;

export const TENANCY_COLUMNS = {
  ...PROPERTY_COLUMNS,
  room_number: ['text', 'The room that is let'],
  tenancy_id: ['uuid', 'In tenancies'],
  tenancy: ['text', 'Such as T-0001'],
  tenant_name: ['text', 'The main tenant'],
} as const satisfies ReportingColumns;

export const BY_ROOM = sql`lower(property_code), lower(room_number), tenancy_id`;

/** Adds the other `TENANCY_COLUMNS` to a query that has a `tenancy_id`. */
export function withTenancy(
  query: RawBuilder<unknown>,
): Pick<ReportDefinition, 'rows' | 'lookups'> {
  return {
    rows: sql`
      select figures.*, tenancies.property_id, property_code, property_name, room_number,
        tenancies.display_id as tenancy
      from (${query}) as figures
      join tenancies on tenancies.id = figures.tenancy_id
      join rooms on rooms.id = tenancies.room_id
      join properties on properties.id = tenancies.property_id`,
    lookups: { tenant_name: mainTenantName('found.tenancy_id') },
  };
}
