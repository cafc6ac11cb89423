import { groupBy } from '#common/group-by';
import { shiftMonth, type Month } from '#common/months';
import type { Entry } from './entries.js';
import { cancelsOut, take } from './entry-changes.js';

const leavesNothing = (entries: Entry[]) =>
  [...groupBy(entries, ({ month }) => month).values()].every((ofMonth) =>
    cancelsOut(ofMonth.flatMap(({ lines }) => lines)),
  );

/** The entries since a record was last undone so fully that no month holds anything of it. */
function sinceLastUndone(posted: Entry[]): Entry[] {
  const last = posted.findLastIndex(
    (entry, index) => entry.isReversal && leavesNothing(posted.slice(0, index + 1)),
  );
  return posted.slice(last + 1);
}

/**
 * Moves each change to the first month in which it can count: an open one, and none before the entries
 * that it builds on. Those stay in their later month when an earlier one is reopened.
 */
export function inOpenMonths(changes: Entry[], posted: Entry[], closed: Month | null): Entry[] {
  const firstOpen = closed ? [shiftMonth(closed, 1)] : [];
  // A reallocation always builds on an earlier entry, even on one that was undone.
  const standing = changes.some((one) => one.isReallocation) ? posted : sinceLastUndone(posted);
  // An entry that was undone late is still in its own month, so its replacement must not join it there.
  const late = standing.filter(
    (entry, index) => entry.deferredFrom && (index === 0 || entry.isReversal),
  );
  const reallocations = standing.filter((entry) => entry.isReallocation);
  // Each is undone once at most, so the reversals of two equal credit notes go to the month of each.
  const notUndone = standing.toReversed();

  return changes.map((change) => {
    const undone = take(
      notUndone,
      (entry) => entry.kind === change.kind && cancelsOut([...entry.lines, ...change.lines]),
    );
    const origins = [
      ...late,
      ...(undone ? [undone] : []),
      ...(change.isReallocation || change.isReversal ? reallocations : []),
    ];
    const month = [...firstOpen, ...origins.map((origin) => origin.month)].reduce(
      (a, b) => (a > b ? a : b),
      change.month,
    );
    return month === change.month ? change : { ...change, month, deferredFrom: change.month };
  });
}
