import { dayInSingapore } from '#common/calendar';
import { farDateWarning } from '#common/far-dates';
import { groupBy } from '#common/group-by';
import { formatCents } from '#common/money';
import type { BalanceCheck } from './balances.js';
import type { DuplicateCheck } from './duplicates.js';
import type { FileLine } from './fingerprints.js';
import type { StatementReader } from './reader.js';

/** How many rows or lines one warning names. */
const MAX_NAMED = 5;
const MAX_WARNINGS_OF_A_KIND = 20;

function formatList(items: (string | number)[]): string {
  const all = [...new Set(items.map(String))];
  const more = all.length > MAX_NAMED ? [`${all.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat('en-SG').format([...all.slice(0, MAX_NAMED), ...more]);
}

const formatRows = (rows: (string | number)[]) =>
  `${new Set(rows).size === 1 ? 'Row' : 'Rows'} ${formatList(rows)}`;

/** One warning for each group of the items that have a key. */
function perGroup<Item>(
  items: Item[],
  keyOf: (item: Item) => string | undefined,
  warning: (group: Item[], key: string) => string,
): string[] {
  const groups = [...groupBy(items.filter(keyOf), keyOf)];
  return groups.slice(0, MAX_WARNINGS_OF_A_KIND).map(([key = '', group]) => warning(group, key));
}

/** Such a row may be a note, or a transaction whose amount is missing or in an unmapped column. */
export function missingAmountWarnings(rows: number[]): string[] {
  if (rows.length === 0) return [];
  const [has, is] = rows.length === 1 ? ['has', 'is'] : ['have', 'are'];
  return [`${formatRows(rows)} ${has} a date but no amount, and ${is} left out`];
}

export function farDateWarnings(lines: FileLine[]): string[] {
  const today = dayInSingapore();
  return perGroup(
    lines,
    ({ date }) => farDateWarning('date', 'The date', date, today),
    (group, warning) => `${formatRows(group.map(({ row }) => row))}: ${warning}`,
  );
}

export function leftOutWarnings(leftOut: StatementReader['leftOut']): string[] {
  return perGroup(
    leftOut,
    ({ reason }) => reason,
    (group, reason) => {
      const rows = formatRows(group.map(({ row, amount }) => `${row} (${formatCents(amount)})`));
      return `${rows} ${group.length === 1 ? 'is' : 'are'} left out, because ${reason}`;
    },
  );
}

export function balanceWarnings(
  { mismatches: [first] }: BalanceCheck,
  unreadableRows: number[],
): string[] {
  const effect = 'No line of this file is matched by itself';
  if (unreadableRows[0])
    return [`The balance in row ${unreadableRows[0]} is not an amount in SGD. ${effect}`];
  if (!first) return [];

  return [
    `The lines stop agreeing with the balance at row ${first.row}: they come to ` +
      `${formatCents(first.expected)}, and the file says ${formatCents(first.stated)}. ` +
      `A row may be missing or misread. ${effect}`,
  ];
}

export function repeatWarnings(checks: DuplicateCheck[]): string[] {
  return perGroup(
    checks,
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
      const rows = formatRows(group.map((check) => check.line.row));
      const stored = formatList(group.flatMap(({ repeats }) => repeats?.line.display_id ?? []));
      return `${lines} ${finding}. ${rows} may repeat ${stored}. A possible repeat is never matched by itself: ${advice}`;
    },
  );
}
