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
}

/** An error or a warning about a row. `key` is the column's key, or empty for the whole row. */
export interface RowMessage {
  row: number;
  key: string;
  message: string;
}

/** An `Entry` or a `RowCheck`. */
export type Cells = Pick<Entry, 'values'>;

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
