import { sql, type RawBuilder } from 'kysely';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import type { Work } from '../../../platform/index.js';
import { coveredBy, type BankLine } from './bank-line.js';
import { bankLineRecord } from './projection.js';

/* The receipts and payments that a bank line can be linked to. */

/** How far the day that staff entered may be from the bank's. Far less than between two rents. */
export const NEAR_DAYS = 7;

/** Wide enough for a day that was mistyped. Within it, a person decides. */
export const DOUBT_DAYS = 45;

/**
 * Receipts and payments as one table. `target_id` is the tenancy or the bill, `sign` is that of the
 * line which shows the money, and `unlinked` is what no line shows yet. One that the bank returned
 * was on a statement too, so it stays.
 */
export const ENTERED = sql`(
  select *, amount - (
    select coalesce(sum(covered), 0) from bank_matches where record_id = transfer.id and not is_return
  ) as unlinked
  from (
    select resource, id, display_id as reference, 1 as sign, tenancy_id as target_id,
      date, amount, payment_method, voided_on, is_returned from receipts
    union all
    select resource, id, display_id, -1, bill_id,
      date, amount, payment_method, voided_on, is_returned from payments
  ) as transfer
  where voided_on is null or is_returned)`;

/** The ids of all the tenancies of a tenancy's account. For a bill, just its own. */
export const sameAccountAs = (id: RawBuilder<unknown>) => sql`(array(
  select link.id from tenancies as own join tenancies as link using (payment_reference)
  where own.id = ${id}) || ${id})`;

/** Cash is on no statement as the tenant paid it, so a transfer of the same amount is other money. */
export const awaitingLine = (targetId: RawBuilder<unknown>, day: RawBuilder<unknown>) => sql`
  ${ENTERED} as entered
  where entered.target_id = any(${sameAccountAs(targetId)})
    and unlinked > 0 and payment_method <> 'Cash'
    and entered.date between ${day} - ${sql.lit(DOUBT_DAYS)} and ${day} + ${sql.lit(DOUBT_DAYS)}`;

/** How much of a record this command has linked. The tables do not show it yet. */
export function linkedInWork(work: Work, recordId: string): Cents {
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

export interface Unlinked {
  id: string;
  reference: string;
  date: Day;
  amount: Cents;
  unlinked: Cents;
  /** Between its day and the line's. */
  days: number;
}

/** What was entered by hand on an account or a bill and may be a line of this day, nearest first. */
export async function unlinkedNear(work: Work, date: Day, targetId: string) {
  const day = sql`${date}::date`;
  const { rows } = await sql<Unlinked>`
    select id, reference, date, (100 * amount)::bigint as amount,
      (100 * unlinked)::bigint as unlinked, abs(date - ${day}) as days
    from ${awaitingLine(sql`${targetId}::uuid`, day)}
    order by days, reference`.execute(work.db);

  return rows
    .map((row) => ({ ...row, unlinked: row.unlinked - linkedInWork(work, row.id) }))
    .filter((row) => row.unlinked > 0);
}

export const isSameTransfer = (entered: Unlinked, amount: Cents) =>
  entered.amount === amount && entered.unlinked === amount && entered.days <= NEAR_DAYS;
