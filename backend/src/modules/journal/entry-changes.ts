import { later, type Day } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { sumOf } from '#common/money';
import { reversed, type Entry, type Line } from './entries.js';

const dimensionsOf = (line: Line) =>
  [line.account, line.property_id, line.tenancy_id, line.debt_id, line.bank_account_id].join();

/** One line for each key whose lines do not cancel out. */
function netLines(lines: Line[], keyOf = dimensionsOf): Line[] {
  return [...groupBy(lines, keyOf).values()].flatMap((group) => {
    const amount = sumOf(group, (line) => line.amount);
    return group[0] && amount !== 0 ? { ...group[0], amount } : [];
  });
}

export const cancelsOut = (lines: Line[]) => netLines(lines).length === 0;

/** Only the debts or tenancies of its amounts change, and no account's balance. */
export const changesNoBalance = (lines: Line[]) =>
  netLines(lines, (line) => [line.account, line.bank_account_id].join()).length === 0;

/** Descriptions are left out, since an erasure can change them. */
const isSameEntry = (a: Entry, b: Entry) =>
  a.kind === b.kind && a.date === b.date && a.month === b.month && !a.isReversal === !b.isReversal;

const differenceOf = (before: Entry, after: Entry) => [...after.lines, ...reversed(before.lines)];

/** Removes the first item that matches from the array, and returns it. */
export function take(entries: Entry[], matches: (entry: Entry) => boolean): Entry | undefined {
  const index = entries.findIndex(matches);
  return index < 0 ? undefined : entries.splice(index, 1)[0];
}

/** The entries to append to `before` so that its balances become those of `after`. */
export function entryChanges(before: Entry[], after: Entry[], today: Day): Entry[] {
  const hasAmounts = (entry: Entry) => entry.lines.some((line) => line.amount !== 0);
  const unpaired = before.filter(hasAmounts);

  const changed = after
    .filter(hasAmounts)
    .filter(
      (entry) =>
        !take(unpaired, (old) => isSameEntry(old, entry) && cancelsOut(differenceOf(old, entry))),
    );

  const additions = changed.map((entry): Entry => {
    const old = take(unpaired, (one) => isSameEntry(one, entry));
    if (!old) return entry;

    const lines = netLines(differenceOf(old, entry));
    return changesNoBalance(lines)
      ? { ...entry, lines, description: 'Allocation changed', isReallocation: true }
      : { ...entry, lines };
  });

  const removals = unpaired.map((entry): Entry => ({
    ...entry,
    date: later(today, entry.date),
    description: `Undone: ${entry.description}`,
    lines: reversed(entry.lines),
    isReversal: !entry.isReversal,
  }));
  return [...additions, ...removals];
}
