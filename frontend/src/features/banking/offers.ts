import { partsAccepting } from '../../../../common/bank-parts';
import { formatDay } from '../../../../common/calendar';
import { formatDollars, sumOf, toCents, toDollars } from '../../../../common/money';
import type { BankLine } from '../../api/generated/types';
import { formatList, joinNonEmpty } from '../../ui/format';
import { describeTransfer, withCharge } from './line';

type Suggestion = BankLine['suggestions'][number];
type Option = Suggestion['options'][number];
type OtherSuggestion = BankLine['other_suggestions'][number];

/** One way to accept a suggestion: how it is shown, and the request that carries it out. */
export interface Offer {
  /** The record that is suggested, or that the suggestion comes from. */
  source: { resource: string; id: string };
  title: string;
  /** Null where it can only record new money, which needs no saying. */
  effect: string | null;
  reason: string;
  isLikely: boolean;
  /** It records a new receipt or payment for a tenancy or a bill. */
  isNewMoney: boolean;
  action: OtherSuggestion['action'];
  body: object;
}

function describeReason({ reason, resource }: Suggestion): string {
  if (reason === 'return') return 'Looks like a return';
  if (reason === 'reference') return 'Quotes its reference or invoice';
  if (reason === 'earlier_match') return 'This payer was matched to it before';
  return resource === 'bills' ? 'Names the payee, for this amount' : 'Names the tenant';
}

function describeOwed({ account_owed: owed, resource }: Suggestion): string {
  if (resource === 'landlord-receipts') return 'from a landlord';
  if (resource === 'booking-fees') return 'a booking fee';
  if (resource === 'bills') return owed > 0 ? `${formatDollars(owed)} to pay` : 'paid already';
  if (owed === 0) return 'owes nothing';
  return owed > 0 ? `owes ${formatDollars(owed)}` : `${formatDollars(-owed)} in credit`;
}

/** A payee's recurring bills differ in nothing else. */
const identifyBill = ({ reference, bill_date }: Suggestion) =>
  bill_date && `${reference}, ${formatDay(bill_date)}`;

function describeEntry({ reference, amount, total, date }: Option['entries'][number]): string {
  const rest = amount < total ? `${formatDollars(amount)} left of ` : '';
  return `${reference} (${rest}${formatDollars(total)}, ${formatDay(date)})`;
}

function effectOf({ action, entries, bank_charge }: Option, line: BankLine): string | null {
  if (action === 'record') {
    const options = line.suggestions.flatMap((suggestion) => suggestion.options);
    const hasAlternative =
      line.other_suggestions.length > 0 || options.some((option) => option.action !== 'record');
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

function offersOf(suggestion: Suggestion, line: BankLine): Offer[] {
  return suggestion.options.map((option) => ({
    source: suggestion,
    title: `${suggestion.name ?? suggestion.reference} · ${suggestion.place}`,
    effect: effectOf(option, line),
    reason: joinNonEmpty(
      ' · ',
      describeReason(suggestion),
      identifyBill(suggestion),
      describeOwed(suggestion),
    ),
    isLikely: true,
    isNewMoney: option.action === 'record',
    action: 'match',
    body: { parts: partsAccepting(suggestion, option) },
  }));
}

function wordingOf(suggestion: OtherSuggestion): [effect: string, reason: string] {
  const { reference, date, action } = suggestion;
  const amount = formatDollars(suggestion.amount);
  const day = date ? formatDay(date) : '';
  const source = joinNonEmpty(', ', reference, day);

  switch (suggestion.reason) {
    case 'other_side':
      return [`Pair with ${source}`, 'The other side of that transfer'];
    case 'approved_batch':
      return [`Mark all of ${reference} paid`, `An approved batch · ${amount} · ${day}`];
    case 'paid_batch':
      return [`Link the payments of ${reference}`, `A paid batch · ${amount} · ${day}`];
    case 'returned_batch':
      return [`Mark the transfer of ${amount} as returned`, `Looks like a return · ${source}`];
    case 'landlord_receipt':
      return [`Link ${amount} of ${source}`, 'Names the landlord · entered by hand'];
    case 'booking_fee':
      return [
        `Link ${amount} of ${source}`,
        `A booking fee · ${suggestion.is_likely ? 'names its payer' : 'check its payer and date'}`,
      ];
    case 'landlord_debt':
      return [
        `Record money from the landlord for ${reference}`,
        `Names the landlord · owes ${amount} on it`,
      ];
    case 'rule':
      return [
        action === 'transfer' ? 'Record the transfer' : 'Categorise',
        `Your rule ${reference}`,
      ];
  }
}

function otherOfferOf(suggestion: OtherSuggestion, line: BankLine): Offer {
  const { name, place, action, body, is_likely: isLikely } = suggestion;
  const [effect, reason] = wordingOf(suggestion);
  const title =
    action === 'transfer' ? describeTransfer(line, name) : joinNonEmpty(' · ', name, place);
  return { source: suggestion, title, effect, reason, isLikely, isNewMoney: false, action, body };
}

/** What a line may be, the likeliest first, each with the key that accepts it. */
export function offersFor(line: BankLine): (Offer & { key: string })[] {
  // A rule knows only the text, so it gives way to a tenant or a bill.
  const leads = ({ is_likely, reason }: OtherSuggestion) => is_likely && reason !== 'rule';
  const others = (isLeading: boolean) =>
    line.other_suggestions
      .filter((suggestion) => leads(suggestion) === isLeading)
      .map((suggestion) => otherOfferOf(suggestion, line));

  // What needs a closer look has no A shortcut, so that pressing A down the list cannot accept it.
  const keyOf = ({ isLikely }: Offer, index: number) =>
    index === 0 && isLikely && !line.may_repeat ? 'A' : String(index + 1);

  return [
    ...others(true),
    ...line.suggestions.flatMap((suggestion) => offersOf(suggestion, line)),
    ...others(false),
  ].map((offer, index) => ({ ...offer, key: keyOf(offer, index) }));
}

/** Why a line's first offer must not be accepted along with other lines. */
export function whyNotInBulk(line: BankLine): string | undefined {
  const [first, ...others] = offersFor(line);
  if (!first) return 'It has no suggestion';

  const mayBeReturn = line.suggestions.some(({ reason }) => reason === 'return');
  if (line.doubt || mayBeReturn || first.key !== 'A') return 'It needs a closer look';

  // A link always comes with the offer to record new money instead, which is no rival to it.
  const isRival = ({ source, isNewMoney }: Offer) => source.id !== first.source.id || !isNewMoney;
  return others.some(isRival) ? 'It has several suggestions' : undefined;
}
