import { addDays, later } from '../../../../../common/calendar.js';
import { formatCents, sumOf, toCents, type Cents } from '../../../../../common/money.js';
import {
  Conflict,
  displayIdOf,
  InvalidInput,
  type Folded,
  type Work,
} from '../../../platform/index.js';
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
} from '../../billing/index.js';
import type { Reversal } from '../../journal/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import { unmatchedOf, type BankLine, type Match } from './bank-line.js';
import type { MatchPart } from './commands.js';
import { linkedInWork, NEAR_DAYS } from './entered.js';
import { enteredByHand, transferOf } from './matching.js';

const FIELDS = ['tenancy_id', 'receipt_id', 'bill_id', 'payment_id'] as const;

function allowedIn({ amount }: BankLine, { is_return }: MatchPart): [string[], string] {
  if (is_return) {
    return amount > 0
      ? [['payment_id'], 'Money in can only be the return of a payment']
      : [['receipt_id'], 'Money out can only be the return of a receipt'];
  }
  return amount > 0
    ? [['tenancy_id', 'receipt_id'], 'Match money in to one tenancy or receipt in each part']
    : [['bill_id', 'payment_id'], 'Match money out to one bill or payment in each part'];
}

function targetOf(line: BankLine, part: MatchPart) {
  const [field, ...others] = FIELDS.filter((name) => part[name]);
  const [allowed, message] = allowedIn(line, part);

  if (!field || others.length > 0 || !allowed.includes(field)) {
    throw new InvalidInput({ [field ?? 'tenancy_id']: message });
  }
  return { field, id: part[field] ?? '' };
}

/** What the books have beyond the part of the line: a charge leaves less in, and takes more out. */
const beyondLine = (line: BankLine, part: MatchPart) =>
  Math.sign(line.amount) * (part.bank_charge ?? 0);

/** The part's share of the line, and the amount that it stands for in the books. */
function shareOf(line: BankLine, part: MatchPart, amount: Cents) {
  const left = unmatchedOf(line);
  if (amount > left || left === 0) {
    const message = `Only ${formatCents(left)} of this line is left to match`;
    throw new Conflict(message, { amount: message });
  }

  const covered = amount + beyondLine(line, part);
  if (amount <= 0 || covered <= 0) {
    throw new InvalidInput({ bank_charge: 'Bank charge must be less than the amount' });
  }
  return { amount, covered };
}

type Transfer = Folded<Receipt> | Folded<Payment>;

function linksOf(work: Work, { id }: Transfer) {
  return work.db
    .selectFrom('bank_matches')
    .select(['covered', 'bank_charge'])
    .where('record_id', '=', id)
    .where('is_return', '=', false)
    .execute();
}

/** The part of a receipt or a payment that no line accounts for. */
async function unlinkedOf(work: Work, record: Transfer): Promise<Cents> {
  const linked = sumOf(await linksOf(work, record), (link) => toCents(link.covered));
  return record.state.amount - linked - linkedInWork(work, record.id);
}

/** One that is larger than the line is linked in part, and other lines can show the rest. */
async function link(work: Work, line: BankLine, part: MatchPart, record: Transfer): Promise<Cents> {
  const name = displayIdOf(record);
  const { voided } = record.state;
  if (voided && !voided.is_return) throw new Conflict(`${name} has been voided`);

  const unlinked = await unlinkedOf(work, record);
  if (unlinked === 0) throw new Conflict(`${name} is matched with a bank line already`);

  const fitting = Math.min(unlinked - beyondLine(line, part), unmatchedOf(line));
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
 * A return sends back what the statement showed, so it also takes back the bank charge by which that
 * differed from the receipt or payment.
 */
async function returnOf(work: Work, line: Folded<BankLine>, part: MatchPart, record: Transfer) {
  const name = displayIdOf(record);
  const booked = sumOf(await linksOf(work, record), (link) => toCents(link.bank_charge));
  const shown = record.state.amount + Math.sign(line.state.amount) * booked;
  const whole = shown - beyondLine(line.state, part);

  if ((part.amount ?? whole) !== whole || whole > unmatchedOf(line.state)) {
    const message =
      `A return is for all of ${name}, which is ${formatCents(shown)} at the bank. ` +
      'To return a part, void it, enter it as two, and return one of them';
    throw new Conflict(message, { amount: message });
  }
  if (record.state.date > addDays(line.state.date, NEAR_DAYS)) {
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

async function matchEntered<State extends Receipt | Payment>(
  work: Work,
  line: Folded<BankLine>,
  part: MatchPart,
  record: Transfer & Folded<State>,
  reverse: (work: Work, record: Folded<State>, reversal: Reversal) => Promise<void>,
) {
  if (line.state.matches.some((match) => match.id === record.id)) {
    throw new Conflict(`${displayIdOf(record)} is matched with this line already`);
  }
  const match = { id: record.id, is_made: false };
  if (!part.is_return) {
    const amount = await link(work, line.state, part, record);
    return { ...match, amount, charge: chargeOf(part, record.state) };
  }

  const { amount, booked, reversal } = await returnOf(work, line, part, record);
  await reverse(work, record, reversal);
  const charge = chargeOf(part, record.state, booked);
  return { ...match, amount, charge, is_return: true as const };
}

/** Links what staff have entered for this money on a tenancy or a bill, or else records it. */
async function matchTarget(
  work: Work,
  line: Folded<BankLine>,
  part: MatchPart,
  targetId: string,
  record: (transfer: ReturnType<typeof transferOf>) => Promise<string>,
) {
  const { amount, covered } = shareOf(line.state, part, part.amount ?? unmatchedOf(line.state));
  const existing = part.is_new ? undefined : await enteredByHand(work, line, targetId, covered);

  return { id: existing ?? (await record(transferOf(line, covered))), amount, is_made: !existing };
}

export async function matchFor(
  work: Work,
  line: Folded<BankLine>,
  part: MatchPart,
): Promise<Match> {
  const { field, id } = targetOf(line.state, part);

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
      const match = await matchEntered(work, line, part, receipt, reverseReceipt);
      return { resource: 'receipts', ...match, tenancy_id: receipt.state.tenancy_id };
    }
    case 'payment_id': {
      const payment = await work.referenced(paymentRecord, field, id);
      const match = await matchEntered(work, line, part, payment, reversePayment);
      return { resource: 'payments', ...match };
    }
  }
}
