import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Db, TableName } from '../../storage/database/tables.js';

export type Condition = RawBuilder<unknown>;

/** What a sort key orders by. What depends on today is worked out here, never projected. */
export interface Sort {
  (today: Day): RawBuilder<unknown>;
  isNeverNull?: boolean;
}

export interface Filter {
  /** What the filter takes, for the message about a value that it does not. */
  expects: string;
  /** The value to compare with, or nothing if the given one is not acceptable. */
  read(value: unknown): unknown;
  /** Matches rows that have any of the values. */
  where(values: unknown[], today: Day): Condition;
}

/** A search that has to see all its words at once, or to ask the tables first. */
interface WholeSearch {
  where(db: Db, patterns: string[]): Promise<Condition>;
}

/** A list in the protocol of ra-data-simple-rest. Only the sorts and filters named here are allowed. */
export interface Listing<Row extends { id: string } = { id: string }> {
  /** Its path under /api. */
  name: string;
  /** A relation with an `id` column, under the name that the sorts and filters use for it. */
  from: RawBuilder<unknown>;
  /** Which of its rows are in the list at all. */
  where: Condition;
  /** Whether `from` has to be worked out whole for any page of it. */
  isComputed?: boolean;
  sorts: Record<string, Sort>;
  defaultSort: [key: string, direction: 'ASC' | 'DESC'];
  filters: Record<string, Filter>;
  /** Whether a row has one word of a search, given as a LIKE pattern. */
  matches: ((pattern: string) => Condition) | WholeSearch;
  /** The rows with these ids, in any order. */
  read(db: Db, ids: string[], today: Day): Promise<Row[]>;
}

export function byColumn(column: string): Sort {
  return () => sql.ref(column);
}

/** With no blanks to put last, one index on the column serves both directions. */
export function byRequiredColumn(column: string): Sort {
  return Object.assign(byColumn(column), { isNeverNull: true });
}

/** Orders text whatever its letter case. */
export function byText(column: string): Sort {
  return () => sql`lower(${sql.ref(column)})`;
}

/**
 * The ids of a table's rows that meet any of some conditions. Asked for one by one, each can use its
 * index; joined with `or`, they would be tried on every row.
 */
export function idsMatchingAny(table: TableName, conditions: Condition[]) {
  const selects = conditions.map((one) => sql`select id from ${sql.table(table)} where ${one}`);
  return sql`(${sql.join(selects, sql` union all `)})`;
}
