import { sql } from 'kysely';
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
}

type MonthClosingEvent = { type: 'MonthClosed' | 'MonthReopened'; data: MonthClosing };

function rowOf({ month, reason, closed_through }: MonthClosing) {
  return { month, reason: reason ?? null, closed_through };
}

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    month_closings: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const monthClosingRecord = defineRecord({
  name: 'month-closing',
  table: 'month_closings',
  displayPrefix: 'MC',
  fields: MonthClosingFields,
  events: { MonthClosed: [], MonthReopened: [] },
  evolve: (_: MonthClosing, event: MonthClosingEvent): MonthClosing => event.data,
  row: rowOf,
  label: ({ month }) => formatMonth(month),
});

/** The last closed month, or null. Every month before it is closed too. */
export const CLOSED_THROUGH = sql<Month | null>`(
  select closed_through from month_closings order by number desc limit 1)`;

export async function closedThrough(db: Db): Promise<Month | null> {
  const { month } = await db.selectNoFrom(CLOSED_THROUGH.as('month')).executeTakeFirstOrThrow();
  return month;
}
