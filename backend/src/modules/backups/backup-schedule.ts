import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '#platform/storage';

export interface ScheduleState {
  /** In the name of each backup. A restored copy has another, so neither removes the other's. */
  tag: string;
  /** Set while a backup is asked for or under way, so one that is cut short is begun again. */
  pending_since: string | null;
  failed_at: string | null;
  failure: string | null;
}

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    /** One row. */
    backup_schedule: ScheduleState;
  }
}

const LOCK = sql`hashtext('roomledger backup')`;

/** What all servers and workers share about the next automatic backup. */
@Injectable()
export class BackupSchedule {
  constructor(private readonly db: Database) {}

  read(): Promise<ScheduleState> {
    return this.db.selectFrom('backup_schedule').selectAll().executeTakeFirstOrThrow();
  }

  async markPending(): Promise<void> {
    await this.db
      .updateTable('backup_schedule')
      .set({ pending_since: new Date().toISOString() })
      .where('pending_since', 'is', null)
      .execute();
  }

  async markFinished(failure: string | null): Promise<void> {
    const failed_at = failure === null ? null : new Date().toISOString();
    await this.db
      .updateTable('backup_schedule')
      .set({ pending_since: null, failed_at, failure })
      .execute();
  }

  /** Does nothing while the work runs elsewhere. PostgreSQL frees the lock of a process that dies. */
  runExclusively(work: () => Promise<void>): Promise<void> {
    return this.db.connection().execute(async (connection) => {
      const { rows } = await sql`select where pg_try_advisory_lock(${LOCK})`.execute(connection);
      if (rows.length === 0) return;

      try {
        await work();
      } finally {
        await sql`select pg_advisory_unlock(${LOCK})`.execute(connection);
      }
    });
  }
}
