import { ApiProperty } from '@nestjs/swagger';
import type { Db } from '../storage/database/tables.js';
import { lookUpRecords } from './all-records.js';
import { nounIn } from './fold.js';
import type { RecordType } from './record-type.js';
import type { RecordTypes } from './record-types.js';
import type { Audience } from './visibility.js';

/** Enough for a client to open a record's page, or that of the record which it belongs to. */
export class RecordPointer {
  @ApiProperty({ example: 'rooms' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'R-0001' }) display_id!: string;
  @ApiProperty({ type: String, format: 'uuid', nullable: true }) parent_id!: string | null;
}

/** What a sentence or a list needs in order to name a record. */
export interface NamedRecord {
  type: RecordType;
  pointer: RecordPointer;
  noun: string;
  label: string;
  isDeleted: boolean;
  isErased: boolean;
  /** The record's parents, nearest first: a tenancy's room, then that room's property. */
  ancestors: NamedRecord[];
}

export function contextOf({ ancestors }: NamedRecord): string | null {
  return ancestors.map(({ label }) => label).join(', ') || null;
}

/** Looks up the records that the audience may see, deleted ones included. */
export async function nameRecords(
  db: Db,
  types: RecordTypes,
  audience: Audience,
  ids: string[],
): Promise<Map<string, NamedRecord>> {
  const named = new Map<string, NamedRecord>();
  if (ids.length === 0) return named;

  const entries = [...(await lookUpRecords(db, types, ids, audience)).values()];
  const parentIds = entries.flatMap((entry) => entry.parent_id ?? []);
  const parents = await nameRecords(db, types, audience, [...new Set(parentIds)]);

  for (const { id, resource, display_id, parent_id, label, ...entry } of entries) {
    const type = types.named(entry.type);
    const parent = parents.get(parent_id ?? '');
    named.set(id, {
      type,
      pointer: { resource, id, display_id, parent_id },
      noun: nounIn(type, resource),
      label,
      isDeleted: entry.system_deleted_at !== null,
      isErased: entry.erased,
      ancestors: parent ? [parent, ...parent.ancestors] : [],
    });
  }
  return named;
}
