import { addDays, formatDay, later } from '#common/calendar';
import { formatCents, sumOf, toCents, type Cents } from '#common/money';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import type { Reversal } from '#modules/journal';
import { unmatchedOf, type BankLine, type Match } from './bank-line.js';
import {
  entryFieldsFor,
  isSameTransfer,
  linkedInThisCommand,
  MATCH_WINDOW_DAYS,
  type UnlinkedEntry,
} from './book-entries.js';
import { BOOK_ENTRY_KINDS, type BookEntry } from './entry-kinds.js';
import { partOf } from './line-command.js';
import type { MatchPart } from './match-part.js';

/* Matches a part of a line with one receipt or payment: an existing one, its return, or a new one. */

/** The amount in the books minus the amount on the line. A charge shrinks money in, and grows money out. */
const signedCharge = (line: BankLine, part: MatchPart) =>
  Math.sign(line.amount) * (part.bank_charge ?? 0);

/** The part's amount on the line, and the amount that it covers in the books. */
function shareOf(line: BankLine, part: MatchPart, amount: Cents) {
  const covered = partOf(line, amount) + signedCharge(line, part);
  if (amount <= 0 || covered <= 0) {
    throw new InvalidInput({ bank_charge: 'Bank charge must be less than the amount' });
  }
  return { amount, covered };
}

function linksOf(work: UnitOfWork, { id }: LoadedRecord<BookEntry>) {
  return work.db
    .selectFrom('bank_matches')
    .select(['covered', 'bank_charge'])
    .where('record_id', '=', id)
    .where('is_return', '=', false)
    .execute();
}

/** The part of a receipt or a payment that no line accounts for. */
async function unlinkedOf(work: UnitOfWork, record: LoadedRecord<BookEntry>): Promise<Cents> {
  const linked = sumOf(await linksOf(work, record), (link) => toCents(link.covered));
  return record.state.amount - linked - linkedInThisCommand(work, record.id);
}

/** An entry that is larger than the line is linked in part, and other lines can cover the rest. */
async function linkEntry(
  work: UnitOfWork,
  line: BankLine,
  part: MatchPart,
  record: LoadedRecord<BookEntry>,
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
  record: LoadedRecord<BookEntry>,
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

export async function matchExistingEntry(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
  resource: Match['resource'],
  record: LoadedRecord<BookEntry>,
): Promise<Match> {
  const { id, state } = record;
  if (line.state.matches.some((match) => match.id === id)) {
    throw new Conflict(`${displayIdOf(record)} is matched with this line already`);
  }
  const tenancy_id = ('tenancy_id' in state && state.tenancy_id) || undefined;
  const match = { resource, id, tenancy_id, is_made: false };
  if (!part.is_return) {
    const amount = await linkEntry(work, line.state, part, record);
    return { ...match, amount, charge: chargeOf(part, state) };
  }

  const { amount, booked, reversal } = await planReturn(work, line, part, record);
  await BOOK_ENTRY_KINDS[resource].reverse(work, record, reversal);
  return { ...match, amount, charge: chargeOf(part, state, booked), is_return: true };
}

/** The entry that staff have already made for this money. If there is none, warns of the others. */
function findExistingEntry(work: UnitOfWork, line: BankLine, near: UnlinkedEntry[], amount: Cents) {
  const { matches, released } = line;
  const wasMatched = (id: string) => [...matches, ...released].some((match) => match.id === id);

  const same = near.find((one) => isSameTransfer(one, amount) && !wasMatched(one.id));
  if (same) return same;

  for (const { reference, amount: total, date } of near.slice(0, 3)) {
    work.warn(
      `${reference}, ${formatCents(total)} on ${formatDay(date)}, is on no statement yet. ` +
        'If it is the same money, undo this match and link it',
    );
  }
  return undefined;
}

/** What a line pays, or is paid for: a tenancy's account, a bill, or a landlord's debt. */
interface Debt {
  resource: Match['resource'];
  /** Its entries that no line shows yet. */
  near: UnlinkedEntry[];
  /** The part of the line for a new entry, where that may be less than for a link. */
  newAmount?: Cents;
  record(fields: Awaited<ReturnType<typeof entryFieldsFor>>): Promise<string>;
}

/** Links the existing entry for this money, or else records a new entry. */
export async function linkOrRecord(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
  debt: Debt,
): Promise<Match> {
  const { near, newAmount } = debt;
  const whole = shareOf(line.state, part, part.amount ?? unmatchedOf(line.state));
  const existing = part.is_new
    ? undefined
    : findExistingEntry(work, line.state, near, whole.covered);

  const { amount, covered } =
    existing || newAmount === undefined ? whole : shareOf(line.state, part, newAmount);
  const { resource } = existing ?? debt;
  const id = existing?.id ?? (await debt.record(await entryFieldsFor(work, line, covered)));
  const { state } = await work.load(BOOK_ENTRY_KINDS[resource].type, { id });
  return { resource, id, amount, is_made: !existing, charge: chargeOf(part, state) };
}
