import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../storage/database/prepared-lookups.js';
import type { Db } from '../storage/database/tables.js';
import type { RecordColumns } from './rows.js';
import { ownerFieldOf, type RecordType } from './record-type.js';
import type { RecordTypes } from './record-types.js';
import { visibleTo, type Audience } from './visibility.js';

const SHARED_COLUMNS = [
  'id',
  'resource',
  'display_id',
  'label',
  'search',
  'system_deleted_at',
  'system_deleted_by',
  'deleted_with',
] as const;

export interface RecordEntry extends Pick<RecordColumns, (typeof SHARED_COLUMNS)[number]> {
  type: string;
  parent_id: string | null;
  erased: boolean;
}

/** The records of all types as one table, deleted ones included. An audience sees only its own share. */
export function allRecords(types: RecordTypes, audience?: Audience): RawBuilder<RecordEntry> {
  const columns = sql.join(SHARED_COLUMNS.map((column) => sql.ref(column)));
  const selects = types.all.map((type) => {
    const { name, table } = type;
    const ownerField = ownerFieldOf(type);
    const parentId = ownerField ? sql.ref(ownerField) : sql`null::uuid`;
    const erased = type.erasure ? sql.ref('erased') : sql`false`;
    return sql`
      select ${sql.lit(name)}::text as type, ${parentId} as parent_id, ${erased} as erased, ${columns}
      from ${sql.table(table)} where ${visibleTo(type, audience)}`;
  });
  return sql`(${sql.join(selects, sql` union all `)})`;
}

export async function lookUpRecords(
  db: Db,
  types: RecordTypes,
  ids: string[],
  audience?: Audience,
): Promise<Map<string, RecordEntry>> {
  const { rows } = await sql<RecordEntry>`
    select * from ${allRecords(types, audience)} as records
    where id = ${anyOf([...new Set(ids)])}`.execute(db);
  return new Map(rows.map((entry) => [entry.id, entry]));
}

/** The records of one type that belong to any of these parents, oldest first. */
export async function childIds(
  db: Db,
  child: RecordType,
  parentIds: string[],
  condition: RawBuilder<unknown> = sql`true`,
): Promise<string[]> {
  const ownerField = ownerFieldOf(child);
  if (!ownerField || parentIds.length === 0) return [];

  const { rows } = await sql<{ id: string }>`
    select id from ${sql.table(child.table)}
    where ${sql.ref(ownerField)} = any(${parentIds}) and ${condition}
    order by number`.execute(db);
  return rows.map((row) => row.id);
}
