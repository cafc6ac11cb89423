import { groupBy } from '../../../../common/group-by';
import { formatDollars } from '../../../../common/money';
import { counted } from '../../../../common/terms';
import type { BankLine } from '../../api/generated/types';
import { mayAccess } from '../../records/registry/registry';
import { formatList } from '../../ui/format';
import { totalOf } from '../../ui/money';

export type Match = BankLine['matches'][number];

export const mayReconcile = () => mayAccess('bank-lines', 'edit');

export const isOpen = ({ status }: BankLine) => status === 'suggested' || status === 'unmatched';

/** An ignored line can be matched, categorised or transferred without being reopened first. */
export const isDecidable = (line: BankLine) => isOpen(line) || line.status === 'ignored';

export const isPartlyDecided = (line: BankLine) => line.unmatched < Math.abs(line.amount);

export const canBeUndone = (line: BankLine) => line.status === 'ignored' || isPartlyDecided(line);

export const IGNORED_NOTE =
  'An ignored line is not in the books, so it keeps the bank from agreeing. Unless it repeats another line, match or categorise it, or record it as a transfer.';

export const DOUBT_NOTES: Record<NonNullable<BankLine['doubt']>, string> = {
  unbalanced: "Its statement's lines did not add up to the balances. Check it against the bank",
  repeat: 'It may repeat a line that was imported before. If so, ignore one of the two',
  several_accounts: 'It quotes more than one account. Split it among them',
  entered: 'This money may have been entered by hand already',
  cancelled: 'It quotes a tenancy that has been cancelled',
  return:
    'It may be money that the bank has sent back. If so, match the line that paid it out first',
};

export const describeTransfer = ({ amount }: BankLine, account: string) =>
  `Transfer ${amount > 0 ? 'from' : 'to'} ${account}`;

export function describeCharge(dollars: number): string {
  return dollars < 0
    ? `bank charge of ${formatDollars(-dollars)} taken back`
    : `bank charge of ${formatDollars(dollars)}`;
}

export const withCharge = (dollars: number) =>
  dollars ? `, with a ${describeCharge(dollars)}` : '';

/** The payments of one batch go together, and any other match by itself. */
export function groupedMatches(matches: Match[]): [Match, ...Match[]][] {
  const groups = groupBy(matches, (match) => match.batch_id ?? match.id);
  return [...groups.values()] as [Match, ...Match[]][];
}

function describeBatch([{ batch_number, is_made, is_return }, ...others]: [Match, ...Match[]]) {
  const payments = `${counted(others.length + 1, 'payment')} of ${batch_number}`;
  if (is_return) return `${payments} returned, and owed again`;
  return is_made ? `Matched with ${payments}, which is paid` : `Linked to ${payments}`;
}

function describeMatch({ reference, name, place, is_made, is_return, bank_charge }: Match): string {
  const charge = withCharge(bank_charge);
  if (is_return) return `${reference} was returned${charge}, and is owed again`;
  if (is_made) return `${reference} recorded for ${name ?? place}${charge}`;
  return `Linked to ${reference}, which was entered by hand${charge}`;
}

/** Describes what a decision did, given the line before and after. */
export function describeChange(before: BankLine, after: BankLine): string {
  const { line_number, matches, categories, transfer, unmatched } = after;
  if (after.status === 'ignored') return `${line_number} ignored`;

  const added = matches.filter(({ id }) => !before.matches.some((match) => match.id === id));
  return [
    ...groupedMatches(added).map((group) =>
      group[0].batch_id ? describeBatch(group) : describeMatch(group[0]),
    ),
    ...categories
      .slice(before.categories.length)
      .map(({ amount, account_name }) => `${formatDollars(amount)} posted to ${account_name}`),
    transfer &&
      !before.transfer &&
      `${describeTransfer(after, transfer.name)} ${transfer.line_number ? `paired with ${transfer.line_number}` : 'recorded'}`,
    unmatched > 0 && `${formatDollars(unmatched)} is left to match`,
  ]
    .filter(Boolean)
    .join('. ');
}

/** What undoing a line would do to the books, a sentence each. */
export function effectsOfUndo({ matches, categories, transfer }: BankLine): string[] {
  const named = (isWanted: (match: Match) => unknown, field: 'reference' | 'batch_number') =>
    formatList([...new Set(matches.filter(isWanted).map((match) => match[field] ?? ''))]);
  const made = named((one) => one.is_made && !one.batch_id, 'reference');
  const batches = named((one) => one.is_made && one.batch_id, 'batch_number');
  const returned = named((one) => one.is_return, 'reference');
  const charges = totalOf(matches, 'bank_charge');

  return [
    made && `${made} will be voided.`,
    batches && `The payments of ${batches} will be voided, unless another line shows some of them.`,
    returned && `${returned} will count as paid again.`,
    charges > 0 && `The bank charge of ${formatDollars(charges)} will be reversed.`,
    charges < 0 && `The bank charge of ${formatDollars(-charges)} will count again.`,
    ...categories.map(
      ({ amount, account_name }) =>
        `The ${formatDollars(amount)} in ${account_name} will be reversed.`,
    ),
    transfer &&
      (transfer.line_number
        ? `The transfer stays in the books, since ${transfer.line_number} still shows it.`
        : `The transfer of ${formatDollars(transfer.amount)} will be reversed.`),
  ].filter((effect): effect is string => Boolean(effect));
}
