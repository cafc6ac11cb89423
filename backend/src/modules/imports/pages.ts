import { groupBy } from './group-by.js';
import type { Importer } from './importers/importer.js';
import type { Entry } from './rows/entry.js';

/** A colleague who saves meanwhile waits for one commit. */
const WEIGHT_OF_A_COMMIT = 200;

/** Sealing and ids add to a row's text, and a commit must stay under 1 MiB. */
const BYTES_IN_A_COMMIT = 300_000;

function pack<Item>(items: Item[], weightOf: (item: Item) => number): Item[][] {
  const pages: Item[][] = [];
  let room = 0;

  for (const item of items) {
    if (room <= 0) {
      pages.push([]);
      room = WEIGHT_OF_A_COMMIT;
    }
    pages.at(-1)?.push(item);
    room -= weightOf(item);
  }
  return pages;
}

/**
 * The rows in pages to rehearse one at a time, which keeps time and memory in step with the rows.
 * A page sees nothing that another has decided, so a scope is never split.
 */
export function rehearsalPages(importer: Importer, entries: Entry[]): Entry[][] {
  const scopes = groupBy(entries, (entry) => importer.scopeOf?.(entry) ?? String(entry.row));

  return pack([...scopes.values()], (scope) => scope.length * importer.rowWeight).map((page) =>
    page.flat().sort((a, b) => a.row - b.row),
  );
}

/** The rows of each commit. A row is never split, whatever records it makes. */
export function commitPages({ rowWeight }: Importer, entries: Entry[]): Entry[][] {
  const bytesPerUnit = BYTES_IN_A_COMMIT / WEIGHT_OF_A_COMMIT;

  return pack(entries, ({ values }) =>
    Math.max(rowWeight, Buffer.byteLength(JSON.stringify(values)) / bytesPerUnit),
  );
}
