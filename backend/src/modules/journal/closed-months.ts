import { formatMonth, shiftMonth, type Month } from '#common/months';
import type { UnitOfWork } from '#platform/eventing';
import { ENTRIES_POSTED, type LoadedRecord } from '#platform/records';
import type { Entry } from './entries.js';
import { cancelsOut, changesNoBalance, entryChanges } from './entry-changes.js';
import { closedThrough } from './month-closing.js';
import { derivedEntriesOf, journalEntriesOf } from './rows.js';

/*
 * A record's entries normally follow from its state, so a void or a new allocation changes an earlier
 * month. Once such a change meets a closed month, the record's entries are stored in `EntriesPosted`
 * events instead, and every further change only adds to them.
 */

/** The entries that `change` builds on. After a reopening, it must not count before any of them. */
function originsOf(change: Entry, posted: Entry[]): Entry[] {
  const undone = posted.findLast(
    (entry) => entry.kind === change.kind && cancelsOut([...entry.lines, ...change.lines]),
  );
  return posted.filter(
    (entry, index) =>
      entry === undone ||
      (index === 0 && entry.deferredFrom) ||
      (entry.isReallocation && (change.isReallocation ?? change.isReversal)),
  );
}

/** Moves each change to the first month in which it can count. */
export function inOpenMonths(changes: Entry[], posted: Entry[], closed: Month | null): Entry[] {
  return changes.map((change) => {
    const month = [
      ...(closed ? [shiftMonth(closed, 1)] : []),
      ...originsOf(change, posted).map((origin) => origin.month),
    ].reduce((a, b) => (a > b ? a : b), change.month);

    return month === change.month ? change : { ...change, month, deferredFrom: change.month };
  });
}

function warnOfDeferrals(work: UnitOfWork, entries: Entry[], closed: Month | null): void {
  for (const { deferredFrom, month, lines } of entries) {
    if (!deferredFrom || changesNoBalance(lines)) continue;

    work.warn(
      closed && deferredFrom <= closed
        ? `${formatMonth(deferredFrom)} is closed, so this counts in ${formatMonth(month)}`
        : `This counts in ${formatMonth(month)}, like the entry that it changes`,
    );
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
}
