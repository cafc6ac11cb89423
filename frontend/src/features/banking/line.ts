import { formatDay } from '../../../../common/calendar';
import { formatDollars, sumOf, toCents, toDollars } from '../../../../common/money';
import type { BankLine } from '../../api/generated/types';
import { mayAccess } from '../../records/registry/registry';
import { formatList } from '../../ui/format';
import { totalOf } from '../../ui/money';

export type Suggestion = BankLine['suggestions'][number];
type Option = Suggestion['options'][number];
export type Match = BankLine['matches'][number];

export const mayReconcile = () => mayAccess('bank-lines', 'edit');

export const isOpen = ({ status }: BankLine) => status === 'suggested' || status === 'unmatched';

export const canBeUndone = (line: BankLine) => line.status === 'ignored' || line.matches.length > 0;

/** One option of a suggestion, and the key that accepts it. */
export interface SuggestedAction {
  suggestion: Suggestion;
  option: Option;
  key: string;
}

export function suggestedActions({ suggestions, may_repeat }: BankLine): SuggestedAction[] {
  // A possible duplicate has no A shortcut, so that pressing A down the list cannot accept it by
  // accident.
  const keyOf = (index: number) => (index === 0 && !may_repeat ? 'A' : String(index + 1));

  return suggestions
    .flatMap((suggestion) => suggestion.options.map((option) => ({ suggestion, option })))
    .map((suggested, index) => ({ ...suggested, key: keyOf(index) }));
}

export const DOUBT_NOTES: Record<NonNullable<BankLine['doubt']>, string> = {
  unbalanced: "Its statement's lines did not add up to the balances. Check it against the bank",
  repeat: 'It may repeat a line that was imported before. If so, ignore one of the two',
  several_accounts: 'It quotes more than one account. Split it among them',
  entered: 'This money may have been entered by hand already',
  cancelled: 'It quotes a tenancy that has been cancelled',
  return:
    'It may be money that the bank has sent back. If so, match the line that paid it out first',
};

export function describeReason({ reason, resource }: Suggestion): string {
  if (reason === 'return') return 'Looks like a return';
  if (reason === 'reference') return 'Quotes its reference or invoice';
  if (reason === 'earlier_match') return 'This payer was matched to it before';
  return resource === 'bills' ? 'Names the payee, for this amount' : 'Names the tenant';
}

export function describeOwed({ account_owed: owed, resource }: Suggestion): string {
  if (resource === 'bills') return owed > 0 ? `${formatDollars(owed)} to pay` : 'paid already';
  if (owed === 0) return 'owes nothing';
  return owed > 0 ? `owes ${formatDollars(owed)}` : `${formatDollars(-owed)} in credit`;
}

export function describeCharge(dollars: number): string {
  return dollars < 0
    ? `bank charge of ${formatDollars(-dollars)} taken back`
    : `bank charge of ${formatDollars(dollars)}`;
}

const withCharge = (dollars: number) => (dollars ? `, with a ${describeCharge(dollars)}` : '');

function describeEntry({ reference, amount, total, date }: Option['entries'][number]): string {
  const rest = amount < total ? `${formatDollars(amount)} left of ` : '';
  return `${reference} (${rest}${formatDollars(total)}, ${formatDay(date)})`;
}

/** Describes what accepting a suggestion would do. Returns null if it can only record new money. */
export function effectOf({ action, entries, bank_charge }: Option, line: BankLine): string | null {
  if (action === 'record') {
    const hasAlternative = suggestedActions(line).some(({ option }) => option.action !== 'record');
    return hasAlternative || line.doubt
      ? `Record a new ${line.amount > 0 ? 'receipt' : 'payment'}`
      : null;
  }

  const named = formatList(entries.map(describeEntry));
  if (action === 'return') return `Mark ${named} as returned${withCharge(bank_charge)}`;

  const beyond = toDollars(sumOf(entries, (one) => toCents(one.amount)) - toCents(line.unmatched));
  if (bank_charge > 0 || beyond === 0) return `Link ${named}${withCharge(bank_charge)}`;
  return beyond > 0
    ? `Link ${formatDollars(line.unmatched)} of ${named}`
    : `Link ${named}, leaving ${formatDollars(-beyond)} to match`;
}

function describeMatch({ reference, name, place, is_made, is_return, bank_charge }: Match): string {
  const charge = withCharge(bank_charge);
  if (is_return) return `${reference} was returned${charge}, and is owed again`;
  if (is_made) return `${reference} recorded for ${name ?? place}${charge}`;
  return `Linked to ${reference}, which was entered by hand${charge}`;
}

/** Describes what matching or ignoring did, given the line before and after. */
export function describeChange(before: BankLine, after: BankLine): string {
  if (after.status === 'ignored') return `${after.line_number} ignored`;

  const added = after.matches
    .filter(({ id }) => !before.matches.some((match) => match.id === id))
    .map(describeMatch);
  const left = after.unmatched > 0 ? [`${formatDollars(after.unmatched)} is left to match`] : [];
  return [...added, ...left].join('. ');
}

/** What undoing a line would do to the books, a sentence each. */
export function effectsOfUndo({ matches }: BankLine): string[] {
  const referencesOf = (isWanted: (match: Match) => boolean) =>
    formatList(matches.filter(isWanted).map((match) => match.reference));
  const [made, returned] = [
    referencesOf((one) => one.is_made),
    referencesOf((one) => one.is_return),
  ];
  const charges = totalOf(matches, 'bank_charge');

  return [
    made && `${made} will be voided.`,
    returned && `${returned} will count as paid again.`,
    charges > 0 && `The bank charge of ${formatDollars(charges)} will be reversed.`,
    charges < 0 && `The bank charge of ${formatDollars(-charges)} will count again.`,
  ].filter((effect): effect is string => Boolean(effect));
}
