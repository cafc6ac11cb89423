import { sql } from 'kysely';
import { anyOf } from '../../storage/database/prepared-lookups.js';
import type { Db } from '../../storage/database/tables.js';
import type { RecordType } from '../../records/record-type.js';
import type { RecordTypes } from '../../records/record-types.js';

export function isErasing(type: RecordType, eventType: string): boolean {
  return type.erasure?.events.some((name) => name === eventType) ?? false;
}

export function erasingEventTypes(types: RecordTypes): string[] {
  return types.all.flatMap((type) => type.erasure?.events ?? []);
}

/** The events that erase their record's key. The `like` pattern matches a partial index. */
export function erasureEvents(db: Db, types: RecordTypes) {
  return db
    .selectFrom('events')
    .where(sql<boolean>`type like '%Erased'`)
    .where('type', '=', sql<string>`any(${erasingEventTypes(types)})`);
}

/** Only the log says whether a key is erased. The file store and the caches follow later. */
export async function erasedAmong(db: Db, types: RecordTypes, keyIds: string[]) {
  if (keyIds.length === 0) return new Set<string>();

  const events = await erasureEvents(db, types)
    .select('record_id')
    .where('record_id', '=', anyOf([...new Set(keyIds)]))
    .execute();
  return new Set(events.map((event) => event.record_id));
}

/** The records that have an event which is sealed under one of these keys. */
export async function sealedUnder(db: Db, keyIds: string[]): Promise<string[]> {
  const { rows } = await sql<{ record_id: string }>`
    select distinct record_id from events
    where sealed is not null and sealed ->> 'key' = any(${keyIds})`.execute(db);
  return rows.map((row) => row.record_id);
}
