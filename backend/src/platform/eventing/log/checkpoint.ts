import { sql } from 'kysely';
import type { Db } from '../../storage/database/tables.js';
import type { StoredEvent } from './stored-event.js';

/** The single row that says how far the tables have followed the log. */
export interface Checkpoint {
  position: number;
  /** The id and time of the event at that position. */
  event_id: string | null;
  at: string | null;
  /** Whether the log lives in EventStoreDB, which makes the `events` table a mere copy. */
  is_copy: boolean;
  /** Set by a migration whose new columns have to be filled from the log. */
  needs_rebuild: boolean;
}

declare module '../../storage/database/tables.js' {
  interface Tables {
    checkpoint: Checkpoint;
  }
}

export function readCheckpoint(db: Db): Promise<Checkpoint> {
  return db.selectFrom('checkpoint').selectAll().executeTakeFirstOrThrow();
}

/** Changes whenever the tables do: it names the last commit or rebuild to have written this row. */
export async function tablesVersion(db: Db): Promise<string> {
  const { version } = await db
    .selectFrom('checkpoint')
    .select(sql<string>`xmin::text`.as('version'))
    .executeTakeFirstOrThrow();
  return version;
}

/** Makes this transaction the only writer, in any process, until it ends. */
export function lockCheckpoint(transaction: Db): Promise<Checkpoint> {
  return transaction.selectFrom('checkpoint').selectAll().forUpdate().executeTakeFirstOrThrow();
}

export const LOG_CHANNEL = 'roomledger_log';

/** Also notifies every `LogWatcher`, once the transaction commits. */
export async function moveCheckpoint(transaction: Db, last: StoredEvent): Promise<void> {
  await transaction
    .updateTable('checkpoint')
    .set({ position: last.position, event_id: last.id, at: last.commit.at })
    .returning(sql`pg_notify(${LOG_CHANNEL}, '')`.as('notified'))
    .execute();
}
