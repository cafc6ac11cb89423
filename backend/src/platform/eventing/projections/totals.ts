import { sql } from 'kysely';
import type { Db } from '../../storage/database/tables.js';
import type { RecordTypes } from '../../records/record-types.js';

/* Triggers update a table of sums incrementally, so only recomputing it can repair an error. */

const totalsOf = (types: RecordTypes) => types.parts.flatMap((part) => part.totals ?? []);

export async function recomputeTotals(transaction: Db, types: RecordTypes): Promise<void> {
  for (const { table, query } of totalsOf(types)) {
    await sql`delete from ${sql.id(table)}`.execute(transaction);
    await sql`insert into ${sql.id(table)} ${query}`.execute(transaction);
  }
}

export async function findWrongTotals(db: Db, types: RecordTypes): Promise<string[]> {
  const findings: string[] = [];

  for (const { table, query } of totalsOf(types)) {
    const stored = sql`table ${sql.id(table)}`;
    const { rows } = await sql`
      with summed as (${query})
      (table summed except ${stored}) union all (${stored} except table summed)`.execute(db);
    if (rows.length > 0) findings.push(`${table}: the sums differ from their rows`);
  }
  return findings;
}
