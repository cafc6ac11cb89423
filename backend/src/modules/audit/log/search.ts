import { sql } from 'kysely';
import { InvalidInput } from '#platform/errors';
import type { RecordTypes } from '#platform/records';
import type { Db } from '#platform/storage';
import { recordMatches } from '#modules/search';

/** A search that matched every record would have to group the whole log, which takes seconds. */
const MAX_RECORDS = 1000;

/** A condition on `events`: the event's record, deleted or not, matches the search. */
export async function eventsMatching(db: Db, types: RecordTypes, patterns: string[]) {
  const selects = types.all.map(
    (type) => sql`select id from ${sql.table(type.table)}
      where ${recordMatches(type, { role: 'admin', patterns, includeDeleted: true })}`,
  );
  const { rows } = await sql<{ id: string }>`
    ${sql.join(selects, sql` union all `)} limit ${MAX_RECORDS + 1}`.execute(db);

  if (rows.length > MAX_RECORDS) {
    const limit = MAX_RECORDS.toLocaleString('en-SG');
    throw new InvalidInput({ 'filter.q': `More than ${limit} records match this search` });
  }
  return sql`record_id = any(${rows.map(({ id }) => id)})`;
}
