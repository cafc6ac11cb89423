import { formatDay, type Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import { formatMonth, lastDayOf } from '#common/months';
import type { ReconciliationStatus, ReconcilingItemKind } from '#common/reconciliation';
import type { BankReconciliation } from './views.js';

/** These are not a matter of timing: the books stay wrong until somebody acts. */
const TO_CLEAR: Partial<Record<ReconcilingItemKind, string>> = {
  unmatched: 'some lines are not matched',
  ignored: 'ignored lines are missing from the books',
  other_account: "some entries are matched with another account's line",
  opening_changed: 'the opening entry is out of date',
};

type Figures = Pick<
  BankReconciliation,
  'month' | 'statement_date' | 'book_balance' | 'groups' | 'unexplained'
> & { opening_date: Day | null; is_before_opening: boolean; is_active: boolean };

export function statusOf(figures: Figures): [ReconciliationStatus, summary: string] {
  const { month, statement_date, opening_date, groups, unexplained } = figures;

  if (opening_date && opening_date > lastDayOf(month)) {
    return ['before_opening', `Its opening balance is of a later day, ${formatDay(opening_date)}`];
  }

  // Ignored lines that cancel out, such as a payment and its reversal, leave the books right.
  const differences = groups.filter(({ kind, total }) => kind !== 'ignored' || total !== 0);
  if (!statement_date || figures.is_before_opening) {
    return figures.is_active || figures.book_balance !== 0 || differences.length > 0
      ? ['no_statement', `The bank's closing balance for ${formatMonth(month)} is missing`]
      : ['unused', 'It holds nothing, and was not used in this month'];
  }
  if (unexplained) return ['unexplained', `${formatDollars(Math.abs(unexplained))} is unexplained`];

  const reasons = differences.flatMap(({ kind }) => TO_CLEAR[kind] ?? []);
  if (reasons.length > 0) {
    const list = new Intl.ListFormat('en-SG').format(reasons);
    return ['items_to_clear', `The difference is explained, but ${list}`];
  }
  return statement_date < lastDayOf(month)
    ? ['part_month', `It agrees up to ${formatDay(statement_date)}, where the statement ends`]
    : ['agreed', 'The books agree with the bank'];
}
