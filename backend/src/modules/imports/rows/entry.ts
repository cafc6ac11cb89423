import type { PersonRole } from '../columns/people.js';
import type { Values } from './values.js';

/** One parsed row of a file. */
export interface Entry {
  /** The row number in the spreadsheet. */
  row: number;
  values: Values;
  /** The keys of all the columns in the file. */
  keysInFile: ReadonlySet<string>;
  /** The errors found before any record is looked up, by column key. */
  errors: Record<string, string>;
  /** Among records that may be identical, which one it adds. The dry run sets it for the commit. */
  ordinal?: number;
  /** What a new record gets where it has no value. An existing record is not compared with these. */
  defaults?: Values;
  /** The details of co-tenants or co-landlords who are named in the main person's cells. */
  partners?: Partial<Record<PersonRole, Values[]>>;
  /** The property of its room, or the room of its tenancy, where that may not be in the tables yet. */
  parentId?: string;
  /** The rows from which values were carried down, by column key. Their errors belong there. */
  sourceRows?: Partial<Record<string, number>>;
}

/** An error or a warning about a row. `key` is the column's key, or empty for the whole row. */
export interface RowMessage {
  row: number;
  key: string;
  message: string;
}

/** An `Entry` or a `RowCheck`. */
export type Cells = Pick<Entry, 'values' | 'partners'>;

export function textIn({ values }: Cells, key: string): string | undefined {
  const value = values[key];
  return typeof value === 'string' ? value : undefined;
}

/** Adds an error to each entry that repeats an earlier key. Incomplete keys are skipped. */
export function markDuplicates(entries: Entry[], keys: string[], noun: string): void {
  const firstRows = new Map<string, number>();

  for (const entry of entries) {
    const parts = keys.map((key) => textIn(entry, key));
    if (parts.includes(undefined)) continue;

    const identity = caselessKey(...parts);
    const first = firstRows.get(identity);
    if (first) entry.errors[keys.at(-1) ?? ''] = `Row ${first} is the same ${noun}`;
    else firstRows.set(identity, entry.row);
  }
}

/** A map key that ignores letter case. */
export function caselessKey(...parts: (string | undefined)[]): string {
  return parts.join('\n').toLowerCase();
}
