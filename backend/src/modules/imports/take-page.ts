import { setImmediate } from 'node:timers/promises';
import type { Importable } from '../../../../common/imports.js';
import { capitalise } from '../../../../common/terms.js';
import { displayIdOf, Refusal, type Work } from '../../platform/index.js';
import { COLUMNS } from './columns/index.js';
import type { TakeRow } from './importers/importer.js';
import { IMPORTERS } from './importers/index.js';
import type { Newcomers } from './people/cast.js';
import type { Entry } from './rows/entry.js';
import { RowCheck } from './rows/row-check.js';

/** Something to say about a row. The key is its column's, or empty for the row as a whole. */
export interface Remark {
  row: number;
  key: string;
  message: string;
}

/** What became of some rows. */
export interface Tally {
  created: { entry: Entry; id: string }[];
  unchanged: number;
  errors: Remark[];
  warnings: Remark[];
}

/** Rows that need no query would otherwise keep other requests waiting. */
const ROWS_AT_A_TIME = 50;

/** Takes back what a wrong row had decided, so that it is in no later row's way. */
async function attempt(work: Work, take: TakeRow, check: RowCheck): Promise<string | undefined> {
  const undo = work.savepoint();
  let id: string | undefined;

  try {
    id = await take(check);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    check.refuseAll(error.errors ?? { '': error.message });
  }
  if (!check.isSound) undo();
  return id;
}

/** A record that is only rehearsed has no display id yet that anybody could look up. */
function byRow(message: string, rowsByDisplayId: Map<string, number>): string {
  return message.replace(/(\w+) ([A-Z]+-\d+)/g, (mention, noun: string, id: string, at: number) => {
    const row = rowsByDisplayId.get(id);
    const words = `the ${noun.toLowerCase()} in row ${row}`;
    if (!row) return mention;
    return at === 0 ? capitalise(words) : words;
  });
}

/** Decides a page of rows. The rehearsal and the commit both do it here, so they cannot differ. */
export async function takePage(
  work: Work,
  resource: Importable,
  entries: Entry[],
  newcomers: Newcomers,
): Promise<Tally> {
  const importer = IMPORTERS[resource];
  const columns = new Map(COLUMNS[resource].map((column) => [column.key, column]));
  const take = await importer.prepare(work, entries, newcomers);

  const tally: Tally = { created: [], unchanged: 0, errors: [], warnings: [] };
  const rowsByDisplayId = new Map<string, number>();

  for (const [index, entry] of entries.entries()) {
    if ((index + 1) % ROWS_AT_A_TIME === 0) await setImmediate();

    const { row } = entry;
    const check = new RowCheck(entry, columns);
    const decidedBefore = work.decided.length;
    const id = await attempt(work, take, check);

    for (const { record } of work.decided.slice(decidedBefore)) {
      if (record.version === 1) rowsByDisplayId.set(displayIdOf(record), row);
    }
    const remark = (key: string, message: string): Remark => ({
      row,
      key: importer.blame?.[key] ?? key,
      message: byRow(message, rowsByDisplayId),
    });

    for (const warning of check.warnings) work.warn(warning);
    // Taken off the work, where they would be merged with other rows' and could reach the log.
    tally.warnings.push(...work.warnings.splice(0).map((warning) => remark('', warning)));
    tally.errors.push(...Object.entries(check.faults).map(([key, fault]) => remark(key, fault)));
    if (check.isSound && id) tally.created.push({ entry, id });
    else if (check.isSound) tally.unchanged += 1;
  }
  return tally;
}
