import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { Person } from '#platform/api';
import type { RecordType } from '#platform/records';
import { Phrase } from '../sentences.js';

/** One command, or one batch of commands. Triggers on `events` keep these rows. */
export interface EntryRow {
  /** The batch's id, or the commit's id outside a batch. */
  id: string;
  position: number;
  last_position: number;
  at: string;
  is_batch: boolean;
  actor_id: string | null;
  command: string;
  /** How many events the entry has, keyed by `countKey`. */
  event_counts: Record<string, number>;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    audit_entries: EntryRow;
  }
}

export const countKey = (recordType: string, eventType: string) => `${recordType}.${eventType}`;

export function eventTypesOf({ events, deletion }: RecordType): string[] {
  return [...Object.keys(events), ...Object.values(deletion ?? {})];
}

/** The entry that a row of `events` belongs to. */
export const ENTRY_ID = sql<string>`coalesce(batch_id, commit_id)`;

export class EventCount {
  @ApiProperty({ example: 'RoomCreated' }) type!: string;
  @ApiProperty({ example: 'Room created' }) label!: string;
  @ApiProperty({ type: 'integer' }) count!: number;
}

export class AuditEntry {
  @ApiProperty({ format: 'uuid', description: 'The batch, or else the commit' }) id!: string;
  @ApiProperty({ format: 'date-time', description: 'When it began' }) at!: string;

  @ApiProperty({ type: Person, nullable: true, description: 'Null for the product itself' })
  actor!: Person | null;

  @ApiProperty({ example: 'BulkCreateRooms' }) command!: string;
  @ApiProperty({ example: 'Devi created 3 rooms in Marina Court' }) summary!: string;
  @ApiProperty({ type: [Phrase], description: 'The summary, with links' }) sentence!: Phrase[];
  @ApiProperty({ description: 'Whether it is many commands' }) is_batch!: boolean;
  @ApiProperty({ type: 'integer' }) event_count!: number;
  @ApiProperty({ type: [EventCount], description: 'The most frequent first' })
  counts!: EventCount[];
}
