import { sql, type RawBuilder } from 'kysely';
import { CLOSING_CHECKS, type ClosingCheck } from '#common/closing';
import { formatMonth, type Month } from '#common/months';
import { defineRecord } from '#platform/define';
import { CalendarMonth, Text, type Numbered, type RecordColumns } from '#platform/records';
import type { Db } from '#platform/storage';

class MonthClosingFields {
  @CalendarMonth('Month', { required: true }) month!: Month;
  @Text('Reason', { description: 'Why it was reopened' }) reason?: string | null;
}

/** One closing or reopening. The latest says how far the books are closed. */
interface MonthClosing extends MonthClosingFields, Numbered {
  closed_through: Month | null;
  /** What the checklist still showed when the month was closed. */
  open_items?: { check: ClosingCheck; count: number }[];
}

type MonthClosingEvent = { type: 'MonthClosed' | 'MonthReopened'; data: MonthClosing };

function rowOf({ month, reason, closed_through, open_items = [] }: MonthClosing) {
  return { month, reason: reason ?? null, closed_through, open_items };
}

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    month_closings: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const monthClosingRecord = defineRecord({
  name: 'month-closing',
  table: 'month_closings',
  noun: { one: 'month', many: 'months' },
  wording: { events: { MonthClosed: 'closed', MonthReopened: 'reopened' } },
  displayPrefix: 'MC',
  fields: MonthClosingFields,
  events: { MonthClosed: [], MonthReopened: [] },
  evolve: (_: MonthClosing, event: MonthClosingEvent): MonthClosing => event.data,
  row: rowOf,
  resource: () => 'months',
  restricted: { rows: sql`true`, to: 'read_finances' },
  label: ({ month }) => formatMonth(month),
  searchable: ({ month, reason }) => [formatMonth(month), reason],
  historyFields: {
    open_items: {
      label: 'Still open',
      text: ({ open_items = [] }) =>
        open_items.map(({ check, count }) => CLOSING_CHECKS[check].describe(count)).join(', ') ||
        null,
    },
  },
});

/** The last closed month, or null. Every month before it is closed too. */
export const CLOSED_THROUGH = sql<Month | null>`(
  select closed_through from month_closings order by number desc limit 1)`;

export async function closedThrough(db: Db): Promise<Month | null> {
  const { month } = await db.selectNoFrom(CLOSED_THROUGH.as('month')).executeTakeFirstOrThrow();
  return month;
}

/** The number of the closing since which a month has been closed, or null while it is open. */
export const closingOf = (month: RawBuilder<unknown>) => sql<number | null>`(
  select min(number) from month_closings where number > (
    select coalesce(max(number), 0) from month_closings
    where closed_through is null or closed_through < ${month}))`;
