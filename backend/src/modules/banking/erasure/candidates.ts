import { sql } from 'kysely';
import { MAX_SEARCH_LENGTH } from '#common/search';
import { searchPatterns } from '#platform/api';
import { ExtensionPoint } from '#platform/define';
import { matchesWord } from '#platform/records';
import type { Db } from '#platform/storage';
import { tenancyRecord } from '#modules/leasing';
import { everLinkedTo } from '#modules/people';
import { requiredWordsOf } from '../text/name-index.js';
import type { Mentions } from './mentions.js';

/* Finds the records whose text may mention a person. */

/** The tables of later modules whose records have a `tenancy_id`, and free text. */
export const tenancyTextTables = new ExtensionPoint<string>();

const tenancyTables = () => [
  ...['invoices', 'receipts', 'adjustments', 'settlements', 'commissions', 'charges'],
  ...tenancyTextTables.parts,
];
const searchedTables = () => [
  ...tenancyTables(),
  ...['bills', 'payments', 'recurring_bills', 'payment_batches', 'hand_backs', 'landlord_receipts'],
  ...['booking_fees', 'bank_lines', 'month_closings'],
];

/** A contact's tenancies with all renewals, what they are paid or pay back, and the bank lines of those. For an enquiry, its fees. */
export async function recordsOfAccount(db: Db, contactId: string): Promise<string[]> {
  const linked = await everLinkedTo(db, contactId, tenancyRecord, 'tenants');
  const onTenancies = tenancyTables().map(
    (table) => sql`select id from ${sql.table(table)} where tenancy_id in (table own_tenancies)`,
  );

  const { rows } = await sql<{ id: string }>`
    with own_tenancies as (
      select id from tenancies
      where payment_reference in (select payment_reference from tenancies where id = any(${linked}))
    ), fees as (
      select id, bill_id from booking_fees where enquiry_id in (
        select id from enquiries where id = ${contactId} or tenancy_id in (table own_tenancies))
    ), owed as (
      select id from bills
      where payee_id = ${contactId} or category = 'refund' and tenancy_id in (table own_tenancies)
      union all select bill_id from fees where bill_id is not null
    ), money as (
      table owed union all ${sql.join(onTenancies, sql` union all `)}
      union all select id from fees
      union all select id from payments where bill_id in (table owed)
      union all select id from commissions where agent_id = ${contactId}
      union all select id from recurring_bills where payee_id = ${contactId}
      union all select batch_id from payment_batch_bills where payee_id = ${contactId}
      union all select id from hand_backs where landlord_id = ${contactId}
      union all select id from landlord_receipts where landlord_id = ${contactId}
    )
    table own_tenancies union table money
    union select line_id from bank_matches where record_id in (table money)
    union select bank_lines.id from bank_lines, jsonb_to_recordset(leads) as suggestion (id uuid, reason text)
      where suggestion.reason = 'reference' and suggestion.id in (table own_tenancies)`.execute(db);
  return rows.map(({ id }) => id);
}

/**
 * On any account: the records that a search for the person finds, the lines that are suggested for
 * the person's own records, and the lines that the person's key seals.
 */
export async function recordsMentioning(
  db: Db,
  contactId: string,
  mentions: Mentions,
  own: string[],
): Promise<string[]> {
  const { fullNames, identifiers } = mentions;
  const searches = [
    ...fullNames.map((name) => requiredWordsOf(name).join(' ')),
    ...identifiers.flatMap((one) => [
      one,
      one.replace(/[\s-]/g, ''),
      ...(one.match(/\d{7,}/g) ?? []),
    ]),
  ];
  const conditions = searches.filter(Boolean).map((search) => {
    const words = searchPatterns(search.slice(0, MAX_SEARCH_LENGTH), 'q').map((pattern) =>
      matchesWord(pattern, 'admin'),
    );
    return sql.join(words, sql` and `);
  });
  const selects = searchedTables().flatMap((table) =>
    conditions.map((condition) => sql`select id from ${sql.table(table)} where ${condition}`),
  );
  selects.push(
    sql`select bank_lines.id from bank_lines, jsonb_to_recordset(leads) as suggestion (id uuid)
      where suggestion.id = any(${own})`,
    sql`select id from bank_lines where sealed_for = ${contactId}`,
  );

  const { rows } = await sql<{ id: string }>`${sql.join(selects, sql` union `)}`.execute(db);
  return rows.map(({ id }) => id);
}
