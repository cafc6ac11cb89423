import { sql } from 'kysely';
import { LONGEST_SEARCH } from '../../../../../common/search.js';
import { hasWord, searchPatterns, type Db } from '../../../platform/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import { everLinkedTo } from '../../people/index.js';
import { requiredWordsOf } from '../matching/name-index.js';
import type { Mentions } from './mentions.js';

/* The records whose text may be about a person. */

const ON_A_TENANCY = ['invoices', 'receipts', 'adjustments', 'settlements', 'commissions'];
const SEARCHED = [...ON_A_TENANCY, 'bills', 'payments', 'bank_lines'];

/** Their tenancies with all renewals, what is owed to them, and the money and lines of both. */
export async function recordsOfAccount(db: Db, contactId: string): Promise<string[]> {
  const linked = await everLinkedTo(db, contactId, tenancyRecord, 'tenants');
  const onTenancies = ON_A_TENANCY.map(
    (table) => sql`select id from ${sql.table(table)} where tenancy_id in (table stays)`,
  );

  const { rows } = await sql<{ id: string }>`
    with stays as (
      select id from tenancies
      where payment_reference in (select payment_reference from tenancies where id = any(${linked}))
    ), owed as (
      select id from bills
      where payee_id = ${contactId} or category = 'refund' and tenancy_id in (table stays)
    ), money as (
      table owed union all ${sql.join(onTenancies, sql` union all `)}
      union all select id from payments where bill_id in (table owed)
      union all select id from commissions where agent_id = ${contactId}
    )
    table stays union table money
    union select line_id from bank_matches where record_id in (table money)
    union select bank_lines.id from bank_lines, jsonb_to_recordset(leads) as lead (id uuid, reason text)
      where lead.reason = 'reference' and lead.id in (table stays)`.execute(db);
  return rows.map(({ id }) => id);
}

/**
 * On any account: what a search for the person finds, the lines that are suggested for one of their
 * own records, and those that their key seals.
 */
export async function recordsFound(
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
    const words = searchPatterns(search.slice(0, LONGEST_SEARCH), 'q').map((pattern) =>
      hasWord(pattern, 'admin'),
    );
    return sql.join(words, sql` and `);
  });
  const selects = SEARCHED.flatMap((table) =>
    conditions.map((condition) => sql`select id from ${sql.table(table)} where ${condition}`),
  );
  selects.push(
    sql`select bank_lines.id from bank_lines, jsonb_to_recordset(leads) as lead (id uuid)
      where lead.id = any(${own})`,
    sql`select id from bank_lines where sealed_for = ${contactId}`,
  );

  const { rows } = await sql<{ id: string }>`${sql.join(selects, sql` union `)}`.execute(db);
  return rows.map(({ id }) => id);
}
