import { dayInSingapore } from '../../../../../common/calendar.js';
import { farDateWarning } from '../../../../../common/far-dates.js';
import { formatCents } from '../../../../../common/money.js';
import type { BalanceCheck } from './balances.js';
import type { Verdict } from './duplicates.js';
import type { FileLine } from './fingerprints.js';
import type { StatementReader } from './reader.js';

const MAX_NAMED = 5;

function listed(items: (string | number)[]): string {
  const all = [...new Set(items.map(String))];
  const more = all.length > MAX_NAMED ? [`${all.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat('en-SG').format([...all.slice(0, MAX_NAMED), ...more]);
}

const rowsNamed = (rows: (string | number)[]) =>
  `${new Set(rows).size === 1 ? 'Row' : 'Rows'} ${listed(rows)}`;

/** One warning for each group of the items that have a key. */
function perGroup<Item>(
  items: Item[],
  keyOf: (item: Item) => string | undefined,
  warning: (group: Item[], key: string) => string,
): string[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined)
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(item);
  }
  return [...groups].slice(0, 4 * MAX_NAMED).map(([key, group]) => warning(group, key));
}

/** Such a row may be a note, or a transfer whose amount is lost or in a column that is not mapped. */
export function withoutAmounts(rows: number[]): string[] {
  if (rows.length === 0) return [];
  const [has, is] = rows.length === 1 ? ['has', 'is'] : ['have', 'are'];
  return [`${rowsNamed(rows)} ${has} a date but no amount, and ${is} left out`];
}

export function farDateWarnings(lines: FileLine[]): string[] {
  const today = dayInSingapore();
  return perGroup(
    lines,
    ({ date }) => farDateWarning('date', 'The date', date, today),
    (group, warning) => `${rowsNamed(group.map(({ row }) => row))}: ${warning}`,
  );
}

export function leftOutWarnings(leftOut: StatementReader['leftOut']): string[] {
  return perGroup(
    leftOut,
    ({ reason }) => reason,
    (group, reason) => {
      const rows = rowsNamed(group.map(({ row, amount }) => `${row} (${formatCents(amount)})`));
      return `${rows} ${group.length === 1 ? 'is' : 'are'} left out, because ${reason}`;
    },
  );
}

export function balanceWarnings({ mismatches: [first] }: BalanceCheck, unread: number[]): string[] {
  const effect = 'No line of this file is matched by itself';
  if (unread[0]) return [`The balance in row ${unread[0]} is not an amount in SGD. ${effect}`];
  if (!first) return [];

  return [
    `The lines stop agreeing with the balance at row ${first.row}: they come to ` +
      `${formatCents(first.expected)}, and the file says ${formatCents(first.stated)}. ` +
      `A row may be missing or misread. ${effect}`,
  ];
}

export function repeatWarnings(verdicts: Verdict[]): string[] {
  return perGroup(
    verdicts,
    ({ repeats }) => repeats && `${repeats.reason} ${repeats.line.bank_account}`,
    (group) => {
      const { reason = 'reworded', line } = group[0]?.repeats ?? {};
      const [lines, have, are] =
        group.length === 1
          ? ['1 new line', 'has', 'is']
          : [`${group.length} new lines`, 'have', 'are'];
      const finding = {
        reworded: `${have} the date and amount of one that this account already holds, in other words`,
        misread: `${are} like one that this account already holds with another date or sign`,
        elsewhere: `${are} already in the account "${line?.bank_account}"`,
      }[reason];

      const advice =
        reason === 'misread'
          ? 'if it is the same transfer, undo and ignore the earlier line, which was misread'
          : 'ignore it if it is the same transfer';
      const rows = rowsNamed(group.map((verdict) => verdict.line.row));
      const stored = listed(group.flatMap(({ repeats }) => repeats?.line.display_id ?? []));
      return `${lines} ${finding}. ${rows} may repeat ${stored}. A possible repeat is never matched by itself: ${advice}`;
    },
  );
}
