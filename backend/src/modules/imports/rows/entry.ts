import type { Values } from './values.js';

/** One row of a file, read. */
export interface Entry {
  /** As the spreadsheet numbers it. */
  row: number;
  values: Values;
  /** The keys of all the columns that its file has. */
  keysInFile: ReadonlySet<string>;
  /** What is wrong with it before any record is looked at, by column key. */
  faults: Record<string, string>;
}

/** An entry, or the check of one. */
export type Cells = Pick<Entry, 'values'>;

export function textIn({ values }: Cells, key: string): string | undefined {
  const value = values[key];
  return typeof value === 'string' ? value : undefined;
}

/** Marks each entry that has the same key as one above it. One with an incomplete key is passed over. */
export function markRepeats(entries: Entry[], keys: string[], noun: string): void {
  const firstRows = new Map<string, number>();

  for (const entry of entries) {
    const parts = keys.map((key) => textIn(entry, key));
    if (parts.includes(undefined)) continue;

    const identity = identityOf(...parts);
    const first = firstRows.get(identity);
    if (first) entry.faults[keys.at(-1) ?? ''] = `Row ${first} is the same ${noun}`;
    else firstRows.set(identity, entry.row);
  }
}

/** A key for a map, in which letter case does not count. */
export function identityOf(...parts: (string | undefined)[]): string {
  return parts.join('\n').toLowerCase();
}
