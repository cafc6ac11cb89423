import { sql } from 'kysely';
import { groupBy } from '#common/group-by';
import { formatCents, sumOf, toCents, type Cents } from '#common/money';
import { counted } from '#common/terms';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import {
  markBatchPaid,
  markBatchUnpaid,
  paymentBatchRecord,
  paymentIdsOf,
  paymentRecord,
  type Payment,
  type PaymentBatch,
} from '#modules/billing';
import { bankAccountOf } from '../accounts/lookup.js';
import { unmatchedOf, type BankLine, type Match } from './bank-line.js';
import { linkedInThisCommand } from './book-entries.js';
import { partOf } from './line-command.js';
import { matchExistingEntry } from './match-entry.js';
import type { MatchPart } from './match-part.js';

/*
 * A bank shows a batch as one line, or as one line for each payee. The first line that is matched
 * records all of an approved batch's payments, and undoing the last such line voids them again.
 */

type Batch = LoadedRecord<PaymentBatch>;

interface BatchPayment {
  payment: LoadedRecord<Payment>;
  payee_id: string;
  /** What a line can still link or return. */
  amount: Cents;
}

function storedMatchesOf(work: UnitOfWork, batch: Batch) {
  return work.db
    .selectFrom('bank_matches')
    .select(['line_id', 'record_id', 'covered', 'is_made', 'is_return'])
    .where('record_id', '=', anyOf(paymentIdsOf(batch.state)))
    .execute();
}

async function wasPaidByLine(work: UnitOfWork, batch: Batch): Promise<boolean> {
  if (work.before(batch)?.state.status !== 'paid') return true;
  return (await storedMatchesOf(work, batch)).some((match) => match.is_made);
}

async function openPaymentsOf(work: UnitOfWork, line: BankLine, batch: Batch) {
  const links = (await storedMatchesOf(work, batch)).filter((match) => !match.is_return);
  const linksTo = groupBy(links, (link) => link.record_id);
  const payeeOf = new Map(batch.state.bills.map((bill) => [bill.payment_id, bill.payee_id]));

  function leftOf({ id, state: { amount, voided } }: LoadedRecord<Payment>): Cents {
    if (line.matches.some((match) => match.id === id)) return 0;
    if (line.amount > 0) return voided ? 0 : amount;
    if (voided && !voided.is_return) return 0;

    const linked = sumOf(linksTo.get(id) ?? [], (link) => toCents(link.covered));
    return amount - linked - linkedInThisCommand(work, id);
  }

  return (await work.findAll(paymentRecord, paymentIdsOf(batch.state)))
    .map((payment) => ({
      payment,
      payee_id: payeeOf.get(payment.id) ?? '',
      amount: leftOf(payment),
    }))
    .filter(({ amount }) => amount > 0);
}

const totalOf = (payments: BatchPayment[]) => sumOf(payments, ({ amount }) => amount);

/** The chosen payee's payments, or else all that are open, or else the one transfer of the line's amount. */
function choosePayments(line: BankLine, part: MatchPart, batch: Batch, open: BatchPayment[]) {
  const name = displayIdOf(batch);
  const chosen = open.filter(({ payee_id }) => payee_id === (part.payee_id ?? payee_id));
  if (chosen.length === 0) {
    const message = `${name} has no payment left to match${part.payee_id ? ' for this payee' : ''}`;
    throw new Conflict(message, { [part.payee_id ? 'payee_id' : 'payment_batch_id']: message });
  }

  const wanted = partOf(line, part.amount);
  const total = totalOf(chosen);
  if (part.amount ? total === wanted : total <= wanted) return chosen;

  const transfers = [...groupBy(chosen, ({ payee_id }) => payee_id).values()];
  const [same, another] = transfers.filter((payments) => totalOf(payments) === wanted);
  if (same && !another) return same;

  const message = same
    ? `${name} pays ${formatCents(wanted)} to several payees. Choose the payee`
    : `${formatCents(wanted)} is neither the ${formatCents(total)} that is left to match on ${name}, ` +
      "nor one payee's transfer. If the bank left a payee out, mark the batch paid and void that payment first";
  throw new Conflict(message, { [same ? 'payee_id' : 'payment_batch_id']: message });
}

async function returnPayments(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  chosen: BatchPayment[],
) {
  const matches: Match[] = [];
  for (const { payment } of chosen) {
    matches.push(await matchExistingEntry(work, line, { is_return: true }, 'payments', payment));
  }
  // A return includes a charge that was booked with its payment, so it may exceed the payment.
  partOf(
    line.state,
    sumOf(matches, ({ amount }) => amount),
  );
  return matches;
}

/** Links or returns a batch's payments, which are recorded first if the batch is only approved. */
export async function matchBatch(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  part: MatchPart,
  id: string,
): Promise<Match[]> {
  if (part.bank_charge) {
    const bank_charge = 'Match the batch without it, and categorise what is left as bank charges';
    throw new InvalidInput({ bank_charge });
  }
  const given = await work.referenced(paymentBatchRecord, 'payment_batch_id', id);
  const isUnpaid = given.state.status !== 'paid';
  if (isUnpaid && part.is_return) {
    throw new Conflict(`${displayIdOf(given)} is not paid. Match the line that paid it first`);
  }
  if (isUnpaid) {
    const bank_account_id = await bankAccountOf(work, line.state);
    await markBatchPaid(work, given, { date: line.state.date, bank_account_id });
  }

  const batch = await work.load(paymentBatchRecord, { id });
  const open = await openPaymentsOf(work, line.state, batch);
  const chosen = choosePayments(line.state, part, batch, open);
  if (part.is_return) return returnPayments(work, line, chosen);

  if (isUnpaid && chosen.length < open.length && totalOf(chosen) === unmatchedOf(line.state)) {
    const others = counted(open.length - chosen.length, 'other payment');
    work.warn(`All of ${displayIdOf(batch)} is now paid, with ${others} to match with later lines`);
  }
  const is_made = await wasPaidByLine(work, batch);
  return chosen.map(({ payment, amount }) => {
    return { resource: 'payments', id: payment.id, amount, is_made, batch_id: id };
  });
}

/** A link to one payment of a batch counts like a match with the batch, when it comes to undoing. */
export async function withBatch(work: UnitOfWork, match: Match): Promise<Match> {
  if (match.is_made || match.is_return) return match;

  const { rows } = await sql<{ id: string }>`
    select batch_id as id from payment_batch_bills where payment_id = ${match.id}`.execute(work.db);
  if (!rows[0]) return match;

  const batch = await work.load(paymentBatchRecord, rows[0]);
  return { ...match, is_made: await wasPaidByLine(work, batch), batch_id: batch.id };
}

/** Undoes the batches that a line's matches paid, and returns the ids of the payments in them. */
export async function undoBatches(
  work: UnitOfWork,
  { id: lineId, state }: LoadedRecord<BankLine>,
  reason: string,
): Promise<string[]> {
  const made = state.matches.filter((match) => match.is_made);
  const batchIds = new Set(made.flatMap((match) => match.batch_id ?? []));
  const handled: string[] = [];

  for (const batch of await work.findAll(paymentBatchRecord, [...batchIds])) {
    const paymentIds = paymentIdsOf(batch.state);
    // A returned payment keeps its match when its batch is marked unpaid, and is then in no batch.
    if (!made.some(({ id }) => paymentIds.includes(id))) continue;

    handled.push(...paymentIds);
    if ((await storedMatchesOf(work, batch)).some((match) => match.line_id !== lineId)) {
      work.warn(`${displayIdOf(batch)} stays paid, since other lines show its payments`);
    } else await markBatchUnpaid(work, batch, reason);
  }
  return handled;
}
