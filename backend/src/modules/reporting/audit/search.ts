import { sql } from 'kysely';
import { InvalidInput, type Db, type RecordTypes } from '../../../platform/index.js';
import { recordMatches } from '../record-matches.js';

/** A search that matched every record would have to group the whole log, which takes seconds. */
const MOST_RECORDS = 1000;

/** The log is about the past, so a tenant who has been deleted still counts. */
const tenantMatches = (pattern: string) => sql`id in (
  select tenancy_id from tenancy_tenants join contacts on contacts.id = tenant_id
  where name_search like ${pattern})`;

/** The condition on `events` for a search: it finds their record, deleted or not. */
export async function isAboutMatch(db: Db, types: RecordTypes, patterns: string[]) {
  const selects = types.all.map(
    (type) => sql`select id from ${sql.table(type.table)}
      where ${recordMatches(type, { role: 'admin', patterns, tenantMatches })}`,
  );
  const { rows } = await sql<{ id: string }>`
    ${sql.join(selects, sql` union all `)} limit ${MOST_RECORDS + 1}`.execute(db);

  if (rows.length > MOST_RECORDS) {
    const most = MOST_RECORDS.toLocaleString('en-SG');
    throw new InvalidInput({ 'filter.q': `More than ${most} records match this search` });
  }
  return sql`record_id = any(${rows.map(({ id }) => id)})`;
}
