import { sql, type RawBuilder } from 'kysely';
import type { Month } from '#common/months';
import { shortList } from '#common/terms';
import { Conflict } from '#platform/errors';
import type { Db } from '#platform/storage';
import { closedMonthWarnings } from '#modules/journal';
import { countedMonth } from '../../shared/counted-month.js';

/** A list of one sentence that names the query's records, or an empty list if there are none. */
async function sentenceAbout(
  db: Db,
  names: RawBuilder<unknown>,
  sentence: (list: string) => string,
) {
  const { rows } = await sql<{ name: string }>`${names} order by 1`.execute(db);
  return rows.length > 0 ? [sentence(shortList(rows.map((row) => row.name)))] : [];
}

/** Refuses while one of the run's bills is paid or approved for payment, or a deposit that it billed is settled. */
export async function checkVoidable(db: Db, runId: string, amongIds?: string[]): Promise<void> {
  const ofRun = sql`own.run_id = ${runId} and own.voided_on is null
    and ${amongIds ? sql`own.id = any(${amongIds})` : sql`true`}`;

  const payments = sql`
    select payments.display_id || ' on ' || own.display_id as name
    from bills as own join payments on payments.bill_id = own.id
    where ${ofRun} and payments.voided_on is null`;
  const batches = sql`
    select distinct batch.display_id as name
    from bills as own join payment_batch_bills as batched on batched.bill_id = own.id
    join payment_batches as batch on batch.id = batched.batch_id
    where ${ofRun} and batched.is_open and batch.approved_on is not null`;
  const settlements = sql`
    select settlements.display_id || ' for ' || own.display_id as name
    from invoices as own
    join tenancies as billed on billed.id = own.tenancy_id
    join tenancies as link on link.payment_reference = billed.payment_reference
    join settlements on settlements.tenancy_id = link.id
    where ${ofRun} and own.deposit_covered > 0 and settlements.voided_on is null`;

  const landlords = sql`
    select receipt.display_id || ' on ' || own.display_id as name
    from bills as own join landlord_receipts as receipt on receipt.debt_id = own.id
    where ${ofRun} and receipt.voided_on is null
    union all
    select hand_backs.display_id || ' for ' || own.display_id
    from bills as own join hand_backs using (property_id)
    where ${ofRun} and own.category = 'deposit' and own.amount > own.credited
      and lease_ids ? own.lease_id::text and hand_backs.voided_on is null`;

  const blockers = [
    ...(await sentenceAbout(
      db,
      landlords,
      (list) => `Its bills were settled with the landlord. First void ${list}`,
    )),
    ...(await sentenceAbout(db, payments, (list) => `Its bills have payments. First void ${list}`)),
    ...(await sentenceAbout(
      db,
      batches,
      (list) =>
        `Its bills are in ${list}, whose file may have gone to the bank. Take them out first`,
    )),
    ...(await sentenceAbout(
      db,
      settlements,
      (list) => `It billed deposits that are settled. First void ${list}`,
    )),
  ];
  if (blockers.length > 0) throw new Conflict(`This run cannot be voided. ${blockers.join('. ')}`);
}

/** Voiding a document also drops its credit notes and write-offs, which staff would not expect. */
function waivedAmountWarnings(db: Db, runId: string): Promise<string[]> {
  const waived = sql`
    select display_id as name from invoices
    where run_id = ${runId} and voided_on is null and (
      total - credited < rent_covered + deposit_covered + (
        select coalesce(sum((instalment ->> 1)::numeric), 0) / 100
        from jsonb_array_elements(charges_covered) as instalment)
      or (select sum(amount) from journal
        where debt_id = invoices.id and kind = 'write_off' and account = 'receivable') <> 0)
    union all select display_id from bills
    where run_id = ${runId} and voided_on is null and amount - credited < rent_covered`;

  return sentenceAbout(
    db,
    waived,
    (list) => `The next run bills in full what was credited or written off on ${list}`,
  );
}

/** Rent billed since by a correction, an undo or another run is not voided with this run. */
function remainingRentWarnings(db: Db, runId: string): Promise<string[]> {
  const later = (table: 'invoices' | 'bills', contract: 'tenancy_id' | 'lease_id') => sql`
    select display_id as name from ${sql.table(table)}
    where rent_covered > 0 and voided_on is null and run_id is distinct from ${runId}
      and (${sql.ref(contract)}, month) in (
        select ${sql.ref(contract)}, month from ${sql.table(table)} where run_id = ${runId})`;
  // Undoing a change of room moves the run's months to another tenancy of the account.
  const moved = sql`
    select other.display_id from invoices as own
    join tenancies as billed on billed.id = own.tenancy_id and billed.cancelled_on is not null
    join invoices as other on other.tenancy_id = billed.renews_id and other.month = own.month
    where own.run_id = ${runId}
      and other.rent_covered > 0 and other.voided_on is null and other.run_id is null`;

  return sentenceAbout(
    db,
    sql`${later('invoices', 'tenancy_id')} union ${later('bills', 'lease_id')} union ${moved}`,
    (list) => `Other rent for the same months stays owed, unless you also void ${list}`,
  );
}

async function monthsOf(db: Db, runId: string): Promise<Month[]> {
  const months = (table: 'invoices' | 'bills') => sql`
    select ${countedMonth(table)} as month from ${sql.table(table)}
    where run_id = ${runId} and voided_on is null`;

  const { rows } = await sql<{ month: Month }>`
    ${months('invoices')} union ${months('bills')}`.execute(db);
  return rows.map(({ month }) => month);
}

export async function voidWarnings(db: Db, runId: string): Promise<string[]> {
  return [
    ...(await waivedAmountWarnings(db, runId)),
    ...(await remainingRentWarnings(db, runId)),
    ...(await closedMonthWarnings(db, await monthsOf(db, runId))),
  ];
}
