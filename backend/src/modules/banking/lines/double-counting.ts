import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { formatCents, toDollars, type Cents } from '#common/money';
import { shortList } from '#common/terms';
import type { UnitOfWork } from '#platform/eventing';
import { payableOn } from '#modules/journal';
import { NameIndex } from '../text/name-index.js';
import type { BankLine } from './bank-line.js';
import { BOOK_ENTRIES, CONTACT_NAMES, REVIEW_WINDOW_DAYS } from './book-entries.js';

async function payeesNamedIn(work: UnitOfWork, { description }: BankLine): Promise<string[]> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from contacts, ${CONTACT_NAMES}
    where id in (select payee_id from bills where is_open) and not erased and name is not null
  `.execute(work.db);
  return new NameIndex(rows).namedIn(description).map(({ id }) => id);
}

async function warnOfOpenBills(work: UnitOfWork, line: BankLine, amount: Cents): Promise<void> {
  const dollars = toDollars(amount);
  const { rows } = await sql<{ display_id: string }>`
    select display_id from bills
    where is_open and (payee_id = any(${await payeesNamedIn(work, line)})
      or amount >= ${dollars} and ${dollars} in (amount, ${payableOn('bills.id')}))
    order by number`.execute(work.db);
  if (rows.length === 0) return;

  work.warn(
    `An unpaid bill has this amount or payee: ${shortList(rows.map((bill) => bill.display_id))}. ` +
      'If this line pays it, match the line to the bill instead, or the cost counts twice',
  );
}

async function warnOfEnteredMoney(work: UnitOfWork, line: BankLine, amount: Cents): Promise<void> {
  const [day, days] = [sql`${line.date}::date`, sql.lit(REVIEW_WINDOW_DAYS)];
  const { rows } = await sql<{ reference: string; date: Day }>`
    select reference, date from ${BOOK_ENTRIES} as entry
    where sign = ${Math.sign(line.amount)} and amount = ${toDollars(amount)} and unlinked = amount
      and date between ${day} - ${days} and ${day} + ${days}
    order by abs(date - ${day}), reference limit 1`.execute(work.db);

  for (const { reference, date } of rows) {
    work.warn(
      `${reference}, ${formatCents(amount)} on ${formatDay(date)}, is on no statement yet. ` +
        'If it is the same money, link the line to it instead, or the money counts twice',
    );
  }
}

/** Warns when the books may already hold what is about to be categorised. */
export async function warnOfDoubleCounting(work: UnitOfWork, line: BankLine, amount: Cents) {
  if (line.amount < 0) await warnOfOpenBills(work, line, amount);
  await warnOfEnteredMoney(work, line, amount);
}
