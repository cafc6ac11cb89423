import { sql, type Expression } from 'kysely';
import type { Day } from '#common/calendar';

/** `numeric(12, 2)` is for money, in dollars. */
type ColumnType =
  'uuid' | 'text' | 'boolean' | 'integer' | 'numeric' | 'numeric(12, 2)' | 'date' | 'timestamptz';

export type ReportingColumns = Record<string, readonly [type: ColumnType, comment: string]>;

/**
 * A view in the `reporting` schema. Once released, its name and its columns' names, types and order
 * never change, and a new column goes last.
 */
export interface ReportingView {
  name: string;
  comment: string;
  /** Only these are shown, cast to these types, whatever else the query selects. */
  columns: ReportingColumns;
  /** Selects each column by its name, from live records only. It must not read `events`. */
  query: Expression<unknown>;
}

/** A view that takes arguments. Its query names one as `function_name.parameter`. */
export interface ReportingFunction extends ReportingView {
  /** No parameter may have the name of a column. */
  parameters: ReportingColumns;
}

/** A query may use those that are declared before it, as `reporting.name`. */
export type ReportingObject = ReportingView | ReportingFunction;

export function isFunction(object: ReportingObject): object is ReportingFunction {
  return 'parameters' in object;
}

/** A literal day, or an SQL expression for one. */
export type DayInSql = Day | Expression<Day>;

/** The day in Singapore on which an instant falls, whatever the reader's time zone. */
export const dayOfInstant = (instant: Expression<unknown>) =>
  sql<Day>`(${instant} at time zone 'Asia/Singapore')::date`;

/** The day at the time of the query. */
export const TODAY = dayOfInstant(sql`now()`);

/** The day on which a row's record was entered. */
export const CREATED_ON = dayOfInstant(sql`system_created_at`);

/** What the view of every record type has, after its own columns. */
export const RECORD_TIMES = {
  system_created_at: ['timestamptz', 'When it was entered'],
  system_updated_at: ['timestamptz', 'When it was last changed'],
} as const satisfies ReportingColumns;
