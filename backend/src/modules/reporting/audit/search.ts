import { sql } from 'kysely';
import {
  directory,
  hasWord,
  InvalidInput,
  type Db,
  type RecordTypes,
} from '../../../platform/index.js';

/** A search that matched every record would have to group the whole log, which takes seconds. */
const MOST_RECORDS = 1000;

/** The condition on `events` for a search: its record, deleted or not, has every word. */
export async function isAboutMatch(db: Db, types: RecordTypes, patterns: string[]) {
  const hasWords = patterns.map((pattern) => hasWord(pattern, 'admin'));
  const { rows } = await sql<{ id: string }>`
    select id from ${directory(types)} as records
    where ${sql.join(hasWords, sql` and `)} limit ${MOST_RECORDS + 1}`.execute(db);

  if (rows.length > MOST_RECORDS) {
    const most = MOST_RECORDS.toLocaleString('en-SG');
    throw new InvalidInput({ 'filter.q': `More than ${most} records match this search` });
  }
  return sql`record_id = any(${rows.map(({ id }) => id)})`;
}
