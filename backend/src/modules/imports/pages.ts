import { groupBy } from '#common/group-by';
import type { Importer } from './importers/importer.js';
import type { Entry } from './rows/entry.js';

/** Keeps commits short, since another user's save may have to wait for one. */
const MAX_COMMIT_WEIGHT = 200;

/** Sealing and ids add to a row's text, and a commit must stay under 1 MiB. */
const MAX_COMMIT_BYTES = 300_000;

function pack<Item>(items: Item[], weightOf: (item: Item) => number): Item[][] {
  const pages: Item[][] = [];
  let capacity = 0;

  for (const item of items) {
    if (capacity <= 0) {
      pages.push([]);
      capacity = MAX_COMMIT_WEIGHT;
    }
    pages.at(-1)?.push(item);
    capacity -= weightOf(item);
  }
  return pages;
}

/**
 * Splits the rows into pages for the dry run, which keeps its time and memory linear. A page cannot
 * see another page's decisions, so a scope is never split.
 */
export function dryRunPages(importer: Importer, entries: Entry[]): Entry[][] {
  const scopes = groupBy(entries, (entry) => importer.scopeOf?.(entry) ?? String(entry.row));

  return pack([...scopes.values()], (scope) => scope.length * importer.rowWeight).map((page) =>
    page.flat().sort((a, b) => a.row - b.row),
  );
}

/** The rows of each commit. A row is never split, whatever records it makes. */
export function commitPages({ rowWeight }: Importer, entries: Entry[]): Entry[][] {
  const bytesPerUnit = MAX_COMMIT_BYTES / MAX_COMMIT_WEIGHT;

  return pack(entries, ({ values }) =>
    Math.max(rowWeight, Buffer.byteLength(JSON.stringify(values)) / bytesPerUnit),
  );
}
