import { closedMonthWarning } from '#common/closing';
import { formatMonth, shiftMonth, type Month } from '#common/months';
import { ExtensionPoint } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import { ENTRIES_POSTED, type LoadedRecord } from '#platform/records';
import type { Db } from '#platform/storage';
import type { Entry } from './entries.js';
import { changesNoBalance, entryChanges } from './entry-changes.js';
import { closedThrough } from './month-closing.js';
import { inOpenMonths } from './open-months.js';
import { derivedEntriesOf, journalEntriesOf } from './rows.js';

/*
 * A record's entries normally follow from its state, so a void or a new allocation changes an earlier
 * month. Once such a change meets a closed month, the record's entries are stored in `EntriesPosted`
 * events instead, and every further change only adds to them. So a month's figure is summed from
 * `journal`, never from a record's current row, and a reopening moves nothing back.
 *
 * Reports also read tenancies' terms. The first change to those after a closing creates a `kept-terms`
 * record, and a report reads `tenanciesIn(month)` in place of the table.
 */

/** Keeps what a closed month's reports read outside the journal, after every change handler has run. */
export const closedMonthKeepers = new ExtensionPoint<(work: UnitOfWork) => Promise<void>>();

/** For work of many commits, which says in one warning that some of these months are closed. */
export async function closedMonthWarnings(db: Db, months: Month[]): Promise<string[]> {
  const closed = await closedThrough(db);
  return closed && months.some((month) => month <= closed) ? [closedMonthWarning(closed)] : [];
}

function warnOfDeferrals(work: UnitOfWork, entries: Entry[], closed: Month | null): void {
  for (const { deferredFrom, month, lines } of entries) {
    if (!deferredFrom || changesNoBalance(lines)) continue;

    if (closed && deferredFrom <= closed && month === shiftMonth(closed, 1)) {
      work.warn(closedMonthWarning(closed));
    } else {
      work.warn(`This counts in ${formatMonth(month)}, like the late entry that it changes`);
    }
  }
}

async function keepClosedMonthsOf(work: UnitOfWork, record: LoadedRecord): Promise<void> {
  const before = work.before(record);
  const changes = entryChanges(derivedEntriesOf(before), derivedEntriesOf(record), work.today);
  if (changes.length === 0) return;

  const closed = await work.once('closed through', () => closedThrough(work.db));
  const isStored = before?.postedEntries !== undefined;
  if (!isStored && !changes.some(({ month }) => closed && month <= closed)) return;

  const posted = journalEntriesOf(before);
  const added = inOpenMonths(changes, posted, closed);
  const entries = isStored ? added : [...posted, ...added];

  work.record(record.type, record.id, [{ type: ENTRIES_POSTED, data: { entries } }]);
  warnOfDeferrals(work, added, closed);
}

/** The last step of every command. It must run only once on a unit of work. */
export async function keepClosedMonths(work: UnitOfWork): Promise<void> {
  for (const record of work.changed) await keepClosedMonthsOf(work, record);
  for (const keep of closedMonthKeepers.parts) await keep(work);
}
