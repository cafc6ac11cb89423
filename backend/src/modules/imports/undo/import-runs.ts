import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { IMPORT_KINDS, type ImportKind } from '#common/imports';
import { shortList } from '#common/terms';
import { OptionalText } from '#platform/api';
import type { RecordType, RecordTypes } from '#platform/records';
import type { Db } from '#platform/storage';
import { IMPORT_COMMANDS } from '../commands.js';

/* An import has no record of its own. It is the batch of its commits in the log. */

/** What an import creates, in the order in which an undo deletes it. The rest goes with these. */
export const CREATED_TYPES = ['property', 'room', 'tenancy', 'charge', 'asset', 'contact'];

/** These only note that somebody looked at a record, or at its notification. */
const INCIDENTAL_TYPES = ['sign-in', 'download', 'follow-up', 'request'];

const RUNS_LISTED = 20;

export class ImportRun {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ enum: IMPORT_KINDS }) kind!: ImportKind;
  @ApiProperty({ format: 'date-time' }) imported_at!: string;
  @OptionalText() imported_by!: string | null;

  @ApiProperty({
    type: [String],
    example: ['2 properties', '6 rooms'],
    description: 'What it created and is not deleted. Empty once it is undone',
  })
  records!: string[];
}

export class UndoPreview {
  @ApiProperty({ type: [String], description: 'What depends on it. With any, it cannot be undone' })
  obstacles!: string[];

  @ApiProperty({ type: 'integer', description: 'How many of its records have been edited since' })
  edited!: number;
}

const createdBy = (importId: string) =>
  sql`(select record_id from events where batch_id = ${importId} and record_version = 1)`;

/** The live records of a type that an import created, oldest first. */
export async function liveRecords(
  db: Db,
  { table }: RecordType,
  importId: string,
  where = sql`true`,
) {
  const { rows } = await sql<{ id: string }>`
    select id from ${sql.table(table)}
    where id in ${createdBy(importId)} and system_deleted_at is null and ${where} order by number`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

const countOf = (count: number, { noun }: RecordType) =>
  `${count.toLocaleString('en-SG')} ${count === 1 ? noun.one : noun.many}`;

/** The latest imports, or one of any age. */
export async function readRuns(db: Db, types: RecordTypes, id?: string): Promise<ImportRun[]> {
  const kinds = new Map(IMPORT_KINDS.map((kind) => [IMPORT_COMMANDS[kind].name, kind]));
  const { rows } = await sql<Omit<ImportRun, 'kind' | 'records'> & { command: string }>`
    select id, command, at as imported_at, (select label from staff where staff.id = actor_id) as imported_by
    from audit_entries where is_batch and command = any(${[...kinds.keys()]}) ${id ? sql`and id = ${id}` : sql``}
    order by position desc limit ${RUNS_LISTED}`.execute(db);

  const runs: ImportRun[] = [];
  for (const { command, ...run } of rows) {
    const records: string[] = [];
    for (const type of CREATED_TYPES.map((name) => types.named(name))) {
      const { length } = await liveRecords(db, type, run.id);
      if (length > 0) records.push(countOf(length, type));
    }
    runs.push({ ...run, kind: kinds.get(command) ?? 'rent-roll', records });
  }
  return runs;
}

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/** Events name other records by id, so any later event that holds one of the import's ids builds on it. */
export async function previewUndo(
  db: Db,
  types: RecordTypes,
  importId: string,
): Promise<UndoPreview> {
  const later = sql`events where position > (select position from audit_entries where id = ${importId})
    and batch_id is distinct from ${importId}`;
  const { rows } = await sql<{ type: string; ids: string[] }>`
    with created as materialized ${createdBy(importId)}
    select record_type as type, array_agg(distinct record_id)::text[] as ids
    from (select record_type, record_id, (regexp_matches(data::text, ${UUID}, 'g'))[1]::uuid as named from ${later}) as mention
    where named in (table created) and record_type <> all(${INCIDENTAL_TYPES})
      and not exists (select from created where created.record_id = mention.record_id)
    group by record_type order by record_type`.execute(db);

  const obstacles: string[] = [];
  for (const { type: name, ids } of rows) {
    const type = types.named(name);
    const { rows: live } = await sql<{ display_id: string }>`
      select display_id from ${sql.table(type.table)}
      where id = any(${ids}) and system_deleted_at is null order by number`.execute(db);
    if (live.length > 0)
      obstacles.push(
        `${countOf(live.length, type)} (${shortList(live.map((one) => one.display_id))})`,
      );
  }

  const { rows: edits } = await sql<{ count: number }>`
    select count(*) from (
      select record_id from ${later} and type like '%Corrected' intersect ${createdBy(importId)}) as edited`.execute(
    db,
  );
  return { obstacles, edited: edits[0]?.count ?? 0 };
}
