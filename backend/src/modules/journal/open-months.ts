import { shiftMonth, type Month } from '#common/months';
import type { Entry } from './entries.js';
import { cancelsOut, take } from './entry-changes.js';

/**
 * Moves each change to the first month in which it can count: an open one, and none before the entries
 * that it builds on. Those stay in their later month when an earlier one is reopened.
 */
export function inOpenMonths(changes: Entry[], posted: Entry[], closed: Month | null): Entry[] {
  const firstOpen = closed ? [shiftMonth(closed, 1)] : [];
  const lateStart = posted.slice(0, 1).filter((entry) => entry.deferredFrom);
  const reallocations = posted.filter((entry) => entry.isReallocation);
  // Each is undone once at most, so the reversals of two equal credit notes go to the month of each.
  const notUndone = posted.toReversed();

  return changes.map((change) => {
    const undone = take(
      notUndone,
      (entry) => entry.kind === change.kind && cancelsOut([...entry.lines, ...change.lines]),
    );
    const origins = [
      ...lateStart,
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
