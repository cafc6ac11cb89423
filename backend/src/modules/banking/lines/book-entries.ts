import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { bankAccountOf, mainBankAccount } from '../accounts/lookup.js';
import { coveredBy, type BankLine, type Match } from './bank-line.js';
import { bankLineRecord } from './record.js';

/* A book entry is a receipt or a payment: the books' side of a bank line. */

/** How far an entry's date may be from the bank's for an automatic link. Well under a rent period. */
export const MATCH_WINDOW_DAYS = 7;

/** An entry within this many days of a line may have a mistyped date, so a person reviews the line. */
export const REVIEW_WINDOW_DAYS = 45;

/**
 * Receipts and payments as one table. `target_id` is the tenancy or the bill, and a landlord's receipt
 * is its own, as is a booking fee until it is credited. `sign` is the sign of a matching line, and `unlinked` is the amount that no line covers
 * yet. Voided entries are left out, except those that the bank returned, since they were on a statement too.
 */
export const BOOK_ENTRIES = sql`(
  select *, amount - (
    select coalesce(sum(covered), 0) from bank_matches where record_id = transfer.id and not is_return
  ) as unlinked
  from (
    select resource, id, display_id as reference, 1 as sign, tenancy_id as target_id,
      date, amount, payment_method, voided_on, is_returned from receipts
    union all
    select resource, id, display_id, -1, bill_id,
      date, amount, payment_method, voided_on, is_returned from payments
    union all
    select resource, id, display_id, 1, id,
      date, amount, payment_method, voided_on, is_returned from landlord_receipts
    union all
    select resource, id, display_id, 1, coalesce(tenancy_id, id),
      date, amount, payment_method, voided_on, is_returned from booking_fees
  ) as transfer
  where voided_on is null or is_returned)`;

/** A statement may show a contact's own name, their company's name or their account name. */
export const CONTACT_NAMES = sql`unnest(array[contacts.label, company_name, banking_account_name]) as name`;

/** The ids of all the tenancies of a tenancy's account. For a bill, only the bill's id. */
export const sameAccountAs = (id: RawBuilder<unknown>) => sql`(array(
  select link.id from tenancies as own join tenancies as link using (payment_reference)
  where own.id = ${id}) || ${id})`;

/**
 * The entries on an account or a bill, around a date, that still need a line. Cash is left out: it
 * does not reach the bank as the tenant paid it, so a transfer of the same amount is other money.
 */
export const unlinkedEntriesOn = (targetId: RawBuilder<unknown>, day: RawBuilder<unknown>) =>
  unlinkedEntriesIn(sameAccountAs(targetId), day);

const unlinkedEntriesIn = (targetIds: RawBuilder<unknown>, day: RawBuilder<unknown>) => sql`
  ${BOOK_ENTRIES} as entry
  where entry.target_id = any(${targetIds})
    and unlinked > 0 and payment_method <> 'Cash'
    and entry.date between ${day} - ${sql.lit(REVIEW_WINDOW_DAYS)} and ${day} + ${sql.lit(REVIEW_WINDOW_DAYS)}`;

/** How much of an entry the current command has linked, which the tables do not show yet. */
export function linkedInThisCommand(work: UnitOfWork, recordId: string): Cents {
  const linkedBy = (line: BankLine | undefined) =>
    line
      ? sumOf(line.matches, (match) =>
          match.id === recordId && !match.is_return ? coveredBy(line, match) : 0,
        )
      : 0;

  return sumOf(
    work.changedOf(bankLineRecord),
    (line) => linkedBy(line.state) - linkedBy(work.before(line)?.state),
  );
}

export interface UnlinkedEntry {
  resource: Match['resource'];
  id: string;
  reference: string;
  date: Day;
  amount: Cents;
  unlinked: Cents;
  /** The distance between the entry's date and the line's. */
  days: number;
}

async function findUnlinked(work: UnitOfWork, date: Day, targetIds: RawBuilder<unknown>) {
  const day = sql`${date}::date`;
  const { rows } = await sql<UnlinkedEntry>`
    select resource, id, reference, date, (100 * amount)::bigint as amount,
      (100 * unlinked)::bigint as unlinked, abs(date - ${day}) as days
    from ${unlinkedEntriesIn(targetIds, day)}
    order by days, reference`.execute(work.db);

  return rows
    .map((row) => ({ ...row, unlinked: row.unlinked - linkedInThisCommand(work, row.id) }))
    .filter((row) => row.unlinked > 0);
}

/** The unlinked entries on an account or a bill that may match a line of this date, nearest first. */
export const findUnlinkedEntries = (work: UnitOfWork, date: Day, targetId: string) =>
  findUnlinked(work, date, sameAccountAs(sql`${targetId}::uuid`));

/** The same, on something that a landlord owes or owed. */
export const findUnlinkedLandlordReceipts = (work: UnitOfWork, date: Day, debtId: string) =>
  findUnlinked(work, date, sql`array(select id from landlord_receipts where debt_id = ${debtId})`);

export const isSameTransfer = (entry: UnlinkedEntry, amount: Cents) =>
  entry.amount === amount && entry.unlinked === amount && entry.days <= MATCH_WINDOW_DAYS;

/** The fields of the receipt or payment that matching records for a line. */
export async function entryFieldsFor(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  amount: Cents,
) {
  const { date, description } = line.state;
  const payment_method = /pay\s?now/i.test(description) ? 'PayNow' : 'Bank Transfer';
  const bank_account_id = await bankAccountOf(work, line.state);
  return { date, amount, payment_method, reference: displayIdOf(line), bank_account_id } as const;
}

/** The bank account that a receipt or a payment was entered on. */
async function bankAccountOfEntry(work: UnitOfWork, id: string): Promise<string | undefined> {
  const entry = (await work.findAny(id))?.state as { bank_account_id?: string | null } | undefined;
  return entry?.bank_account_id ?? (await mainBankAccount(work))?.id;
}

/** Adds matches to a line. Money that was entered on another account, or as cash, moves to the line's. */
export async function recordMatches(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  given: Match[],
  flags: { matched_on_import?: true } = {},
): Promise<LoadedRecord<BankLine>> {
  const bank_account_id = await bankAccountOf(work, line.state);
  const matches: Match[] = [];

  for (const match of given) {
    const enteredOn = await bankAccountOfEntry(work, match.id);
    const moved_from = enteredOn === bank_account_id ? undefined : enteredOn;
    matches.push({ ...match, bank_account_id, moved_from });
  }
  const data = { matches, ...flags };
  return work.record(bankLineRecord, line.id, [{ type: 'BankLineMatched', data }]);
}
