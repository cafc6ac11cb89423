import { setImmediate } from 'node:timers/promises';
import type { ImportKind } from '#common/imports';
import { capitalise } from '#common/terms';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { COLUMNS } from './columns/index.js';
import { IMPORTERS } from './importers.js';
import type { NewPeople } from './people/contact-resolver.js';
import type { Entry, RowMessage } from './rows/entry.js';
import { RowCheck } from './rows/row-check.js';

/** The result for one page of rows. */
export interface PageResult {
  created: { entry: Entry; id: string }[];
  unchanged: number;
  errors: RowMessage[];
  warnings: RowMessage[];
}

/** Yields to the event loop after this many rows, since rows that need no query never would. */
const ROWS_PER_YIELD = 50;

/** Names a record that this page created by its row, since a dry run's display ids are not real. */
function withRowNumbers(message: string, rowsByDisplayId: Map<string, number>): string {
  return message.replace(
    /(\w+) ([A-Z]+-\d+)/g,
    (describeRecord, noun: string, id: string, at: number) => {
      const row = rowsByDisplayId.get(id);
      const words = `the ${noun.toLowerCase()} in row ${row}`;
      if (!row) return describeRecord;
      return at === 0 ? capitalise(words) : words;
    },
  );
}

/** Decides a page of rows. The dry run and the commit both call this, so the two cannot differ. */
export async function processPage(
  work: UnitOfWork,
  resource: ImportKind,
  entries: Entry[],
  newPeople: NewPeople,
): Promise<PageResult> {
  const importer = IMPORTERS[resource];
  const columns = new Map(COLUMNS[resource].map((column) => [column.key, column]));
  const processRow = await importer.prepare(work, entries, newPeople);

  const result: PageResult = { created: [], unchanged: 0, errors: [], warnings: [] };
  const rowsByDisplayId = new Map<string, number>();

  for (const [index, entry] of entries.entries()) {
    if ((index + 1) % ROWS_PER_YIELD === 0) await setImmediate();

    const { row } = entry;
    const check = new RowCheck(entry, columns);
    const decidedBefore = work.decided.length;
    const undo = work.savepoint();
    const id = await check.attempt(processRow);
    // An invalid row's events must not conflict with a later row.
    if (!check.isValid) undo();

    for (const { record } of work.decided.slice(decidedBefore)) {
      if (record.version === 1) rowsByDisplayId.set(displayIdOf(record), row);
    }
    const rowMessage = (key: string, message: string): RowMessage => ({
      row: entry.sourceRows?.[key] ?? row,
      key: importer.columnForField?.[key] ?? key,
      message: withRowNumbers(message, rowsByDisplayId),
    });

    for (const warning of check.warnings) work.warn(warning);
    // Remove the warnings from `work`, where they would merge with other rows' and could be logged.
    result.warnings.push(...work.warnings.splice(0).map((warning) => rowMessage('', warning)));
    result.errors.push(
      ...Object.entries(check.errors).map(([key, message]) => rowMessage(key, message)),
    );
    if (check.isValid && id) result.created.push({ entry, id });
    else if (check.isValid) result.unchanged += 1;
  }
  return result;
}
