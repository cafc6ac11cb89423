import { MAX_BANK_CHARGE } from '#common/banking';
import { addDays, formatDay, later } from '#common/calendar';
import { formatCents, sumOf, toCents, type Cents } from '#common/money';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, Flag, Money, Uuid, type LoadedRecord } from '#platform/records';
import {
  billRecord,
  paymentRecord,
  receiptRecord,
  recordPayment,
  recordReceipt,
  reversePayment,
  reverseReceipt,
  type Payment,
  type Receipt,
} from '#modules/billing';
import type { Reversal } from '#modules/journal';
import { tenancyRecord } from '#modules/leasing';
import { unmatchedOf, type BankLine, type Match } from './bank-line.js';
import {
  isSameTransfer,
  linkedInThisCommand,
  MATCH_WINDOW_DAYS,
  entryFieldsFor,
  findUnlinkedEntries,
} from './book-entries.js';

/**
 * Names exactly one record: a tenancy or a receipt for money in, a bill or a payment for money out.
 * A return names what the bank sent back: a payment for money in, a receipt for money out.
 * `resolvePart` checks the ids, once it has checked that they suit the line's direction.
 */
export class MatchPart {
  @Uuid('Tenancy') tenancy_id?: string | null;
  @Uuid('Receipt') receipt_id?: string | null;
  @Uuid('Bill') bill_id?: string | null;
  @Uuid('Payment') payment_id?: string | null;

  @Money('Amount', {
    positive: true,
    description: 'The part of the line. As much as fits, unless given',
  })
  amount?: Cents | null;

  @Money('Bank charge', {
    max: MAX_BANK_CHARGE,
    description: 'What the bank kept of money in, or added to money out',
  })
  bank_charge?: Cents | null;

  @Flag('New', { description: 'Records new money even where the same was entered by hand' })
  is_new?: boolean | null;

  @Flag('Return', { description: 'The bank sent all of this receipt or payment back' })
  is_return?: boolean | null;
}

const TARGET_FIELDS = ['tenancy_id', 'receipt_id', 'bill_id', 'payment_id'] as const;

function allowedTargets({ amount }: BankLine, { is_return }: MatchPart): [string[], string] {
  if (is_return) {
    return amount > 0
      ? [['payment_id'], 'Money in can only be the return of a payment']
      : [['receipt_id'], 'Money out can only be the return of a receipt'];
  }
  return amount > 0
    ? [['tenancy_id', 'receipt_id'], 'Match money in to one tenancy or receipt in each part']
    : [['bill_id', 'payment_id'], 'Match money out to one bill or payment in each part'];
}

function chosenTarget(line: BankLine, part: MatchPart) {
  const [field, ...others] = TARGET_FIELDS.filter((name) => part[name]);
  const [allowed, message] = allowedTargets(line, part);

  if (!field || others.length > 0 || !allowed.includes(field)) {
    throw new InvalidInput({ [field ?? 'tenancy_id']: message });
  }
  return { field, id: part[field] ?? '' };
}

/** The amount in the books minus the amount on the line. A charge shrinks money in, and grows money out. */
const signedCharge = (line: BankLine, part: MatchPart) =>
  Math.sign(line.amount) * (part.bank_charge ?? 0);

/** The part's amount on the line, and the amount that it covers in the books. */
function shareOf(line: BankLine, part: MatchPart, amount: Cents) {
  const left = unmatchedOf(line);
  if (amount > left || left === 0) {
    const message = `Only ${formatCents(left)} of this line is left to match`;
    throw new Conflict(message, { amount: message });
  }

  const covered = amount + signedCharge(line, part);
  if (amount <= 0 || covered <= 0) {
    throw new InvalidInput({ bank_charge: 'Bank charge must be less than the amount' });
  }
  return { amount, covered };
}

type BookEntry = LoadedRecord<Receipt> | LoadedRecord<Payment>;

function linksOf(work: UnitOfWork, { id }: BookEntry) {
  return work.db
    .selectFrom('bank_matches')
    .select(['covered', 'bank_charge'])
    .where('record_id', '=', id)
    .where('is_return', '=', false)
    .execute();
}

/** The part of a receipt or a payment that no line accounts for. */
async function unlinkedOf(work: UnitOfWork, record: BookEntry): Promise<Cents> {
  const linked = sumOf(await linksOf(work, record), (link) => toCents(link.covered));
  return record.state.amount - linked - linkedInThisCommand(work, record.id);
}

/** An entry that is larger than the line is linked in part, and other lines can cover the rest. */
async function linkEntry(
  work: UnitOfWork,
  line: BankLine,
  part: MatchPart,
  record: BookEntry,
): Promise<Cents> {
  const name = displayIdOf(record);
  const { voided } = record.state;
  if (voided && !voided.is_return) throw new Conflict(`${name} has been voided`);

  const unlinked = await unlinkedOf(work, record);
  if (unlinked === 0) throw new Conflict(`${name} is matched with a bank line already`);

  const fitting = Math.min(unlinked - signedCharge(line, part), unmatchedOf(line));
  const { amount, covered } = shareOf(line, part, part.amount ?? fitting);
  if (covered > unlinked) {
    const message = `Only ${formatCents(unlinked)} of ${name} is left to match`;
    throw new Conflict(message, { amount: message });
  }
  if (covered < unlinked) {
    work.warn(`${formatCents(unlinked - covered)} of ${name} is on no statement yet`);
  }
  return amount;
}

/**
 * The bank returns the amount that was on the statement, so a return also reverses the bank charge
 * that was booked with the receipt or payment.
 */
async function planReturn(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
  record: BookEntry,
) {
  const name = displayIdOf(record);
  const booked = sumOf(await linksOf(work, record), (link) => toCents(link.bank_charge));
  const atBank = record.state.amount + Math.sign(line.state.amount) * booked;
  const whole = atBank - signedCharge(line.state, part);

  if ((part.amount ?? whole) !== whole || whole > unmatchedOf(line.state)) {
    const message =
      `A return is for all of ${name}, which is ${formatCents(atBank)} at the bank. ` +
      'To return a part, void it, enter it as two, and return one of them';
    throw new Conflict(message, { amount: message });
  }
  if (record.state.date > addDays(line.state.date, MATCH_WINDOW_DAYS)) {
    throw new Conflict(`${name} is dated after this line, so this cannot be its return`);
  }

  const date = later(line.state.date, record.state.date);
  const reason = `Returned by the bank (${displayIdOf(line)})`;
  const reversal: Reversal = { date, reason, is_return: true };
  return { amount: shareOf(line.state, part, whole).amount, booked, reversal };
}

function chargeOf({ bank_charge }: MatchPart, { property_id }: { property_id: string }, less = 0) {
  const amount = (bank_charge ?? 0) - less;
  return amount === 0 ? undefined : { amount, property_id };
}

async function matchExistingEntry<State extends Receipt | Payment>(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
  record: BookEntry & LoadedRecord<State>,
  reverse: (work: UnitOfWork, record: LoadedRecord<State>, reversal: Reversal) => Promise<void>,
) {
  if (line.state.matches.some((match) => match.id === record.id)) {
    throw new Conflict(`${displayIdOf(record)} is matched with this line already`);
  }
  const match = { id: record.id, is_made: false };
  if (!part.is_return) {
    const amount = await linkEntry(work, line.state, part, record);
    return { ...match, amount, charge: chargeOf(part, record.state) };
  }

  const { amount, booked, reversal } = await planReturn(work, line, part, record);
  await reverse(work, record, reversal);
  const charge = chargeOf(part, record.state, booked);
  return { ...match, amount, charge, is_return: true as const };
}

/**
 * The id of the entry that staff have already made for this money, on a tenancy's account or a bill.
 * If there is none, warns of the other unlinked entries there.
 */
async function findExistingEntry(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  targetId: string,
  amount: Cents,
): Promise<string | undefined> {
  const near = await findUnlinkedEntries(work, line.state.date, targetId);
  const { matches, released } = line.state;
  const wasMatched = (id: string) => [...matches, ...released].some((match) => match.id === id);

  const same = near.find((one) => isSameTransfer(one, amount) && !wasMatched(one.id));
  if (same) return same.id;

  for (const { reference, amount: total, date } of near.slice(0, 3)) {
    work.warn(
      `${reference}, ${formatCents(total)} on ${formatDay(date)}, is on no statement yet. ` +
        'If it is the same money, undo this match and link it',
    );
  }
  return undefined;
}

/** Links the existing entry for this money on a tenancy or a bill, or else records a new entry. */
async function matchTarget(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
  targetId: string,
  record: (transfer: Awaited<ReturnType<typeof entryFieldsFor>>) => Promise<string>,
) {
  const { amount, covered } = shareOf(line.state, part, part.amount ?? unmatchedOf(line.state));
  const existing = part.is_new ? undefined : await findExistingEntry(work, line, targetId, covered);

  return {
    id: existing ?? (await record(await entryFieldsFor(work, line, covered))),
    amount,
    is_made: !existing,
  };
}

/** Turns a part into a match, and records or reverses its receipt or payment as needed. */
export async function resolvePart(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
): Promise<Match> {
  const { field, id } = chosenTarget(line.state, part);

  switch (field) {
    case 'tenancy_id': {
      const tenancy = await work.referenced(tenancyRecord, field, id);
      const match = await matchTarget(work, line, part, id, (transfer) =>
        recordReceipt(work, tenancy, transfer),
      );
      const charge = chargeOf(part, tenancy.state);
      return { resource: 'receipts', ...match, tenancy_id: id, charge };
    }
    case 'bill_id': {
      const bill = await work.referenced(billRecord, field, id);
      const match = await matchTarget(work, line, part, id, (transfer) =>
        recordPayment(work, bill, transfer),
      );
      return { resource: 'payments', ...match, charge: chargeOf(part, bill.state) };
    }
    case 'receipt_id': {
      const receipt = await work.referenced(receiptRecord, field, id);
      const match = await matchExistingEntry(work, line, part, receipt, reverseReceipt);
      return { resource: 'receipts', ...match, tenancy_id: receipt.state.tenancy_id };
    }
    case 'payment_id': {
      const payment = await work.referenced(paymentRecord, field, id);
      const match = await matchExistingEntry(work, line, part, payment, reversePayment);
      return { resource: 'payments', ...match };
    }
  }
}
