import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { monthOf, type Month } from '#common/months';
import {
  byColumn,
  choiceFilter,
  monthFilter,
  MonthProperty,
  OptionalText,
  Person,
  type Listing,
} from '#platform/api';
import { TODAY, type DayInSql, type ReportingView } from '#platform/records';
import type { Db } from '#platform/storage';
import { Dollars } from '#modules/billing';
import { CLOSED_THROUGH } from '#modules/journal';
import { MonthCheck, OpenItem } from './checklist.js';

const MONTH_STATUSES = ['open', 'closed'] as const;

class MonthChange {
  @ApiProperty({ enum: ['closed', 'reopened'] }) action!: string;
  @MonthProperty('The month that was chosen, which may have taken this one along') month!: Month;
  @ApiProperty({ format: 'date-time' }) at!: string;
  @ApiProperty({ type: Person, nullable: true }) by!: Person | null;
  @OptionalText('Why it was reopened') reason!: string | null;

  @ApiProperty({ type: [OpenItem], description: 'What the checklist still showed at the closing' })
  open_items!: OpenItem[];
}

export class MonthView {
  @MonthProperty('The month itself') id!: Month;
  @MonthProperty() month!: Month;
  @ApiProperty({ enum: MONTH_STATUSES }) status!: string;
  @ApiProperty({ description: 'In Singapore. Only then can it be closed' }) has_ended!: boolean;
  @Dollars() income!: number;
  @Dollars() costs!: number;
  @Dollars('Income less costs') profit!: number;

  @ApiProperty({ type: [MonthChange], description: 'Its closings and reopenings, newest first' })
  closings!: MonthChange[];
}

export class MonthWithChecklist extends MonthView {
  @ApiProperty({
    type: [MonthCheck],
    description: 'Covers the open months before it too. Empty once it is closed',
  })
  checklist!: MonthCheck[];
}

export class ClosedThrough {
  @OptionalText('The last closed month. Every month before it is closed too')
  closed_through!: Month | null;
}

const status = () =>
  sql<string>`case when months.id <= ${CLOSED_THROUGH} then 'closed' else 'open' end`;

/** The closings and reopenings that changed the state of a row of `months`. */
const CHANGES = sql`(
  select *, case closed_through when month then 'closed' else 'reopened' end as action,
    lag(closed_through, 1, '') over (order by number) as closed_before
  from month_closings
) as change where (months.id <= closed_before) <> (months.id <= coalesce(closed_through, ''))`;

const FIGURES = sql`lateral (
  select coalesce(sum(credits - debits) filter (where account_type = 'income'), 0) as income,
    coalesce(sum(debits - credits) filter (where account_type = 'cost'), 0) as costs
  from journal_totals where month = months.id) as figures`;

/** From the first month with a posting or a closing to this one. A new installation has last month too. */
const monthsUntil = (today: DayInSql) => sql`(
  select to_char(first_day, 'YYYY-MM') as id from generate_series(
    (least(
      (select min(month) from journal_totals),
      (select min(month) from month_closings),
      to_char(${today}::date - interval '1 month', 'YYYY-MM')
    ) || '-01')::timestamp,
    ${today}::date::timestamp,
    interval '1 month') as first_day) as months`;

const changeList: RawBuilder<MonthChange[]> = sql`(
  select coalesce(json_agg(json_build_object(
    'action', action, 'month', month, 'reason', reason, 'open_items', open_items,
    'at', to_char(system_created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
    'by', (select json_build_object('id', id, 'name', label) from staff where id = change.system_created_by)
  ) order by number desc), '[]') from ${CHANGES})`;

export async function readMonths(db: Db, months: Month[], today: Day): Promise<MonthView[]> {
  const { rows } = await sql<MonthView>`
    select id, id as month, ${status()} as status, id < ${monthOf(today)} as has_ended,
      income, costs, income - costs as profit, ${changeList} as closings
    from unnest(${months}::text[]) as months (id), ${FIGURES}`.execute(db);
  return rows;
}

export function monthsListing(today: Day): Listing<MonthView> {
  return {
    name: 'months',
    from: monthsUntil(today),
    where: sql`true`,
    sorts: { month: byColumn('id') },
    defaultSort: ['month', 'DESC'],
    filters: { id: monthFilter('id'), status: choiceFilter(status, MONTH_STATUSES) },
    matches: (pattern) => sql`id like ${pattern}`,
    read: readMonths,
  };
}

export const monthsView: ReportingView = {
  name: 'months',
  comment: 'Each month of the books up to this one. No money figure of a closed month changes',
  columns: {
    month: ['text', 'Such as 2026-03'],
    status: ['text', 'open or closed'],
    income: ['numeric(12, 2)', 'In SGD'],
    costs: ['numeric(12, 2)', 'In SGD'],
    profit: ['numeric(12, 2)', 'Income less costs, in SGD'],
    changed_at: ['timestamptz', 'When it was last closed or reopened'],
    changed_by: ['text', 'The name of the administrator who did that'],
    reason: ['text', 'Why it was reopened, while it is open'],
  },
  query: sql`
    select months.id as month, ${status()} as status, income, costs, income - costs as profit,
      latest.system_created_at as changed_at, reason,
      (select label from staff where id = latest.system_created_by) as changed_by
    from ${monthsUntil(TODAY)} cross join ${FIGURES}
    left join lateral (select * from ${CHANGES} order by number desc limit 1) as latest on true`,
};
