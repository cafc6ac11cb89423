import { sql } from 'kysely';
import pg from 'pg';
import { explainDatabaseFailure } from '../../storage/database/failures.js';
import type { Db } from '../../storage/database/tables.js';
import { assertFitsOneAppend, LogConflict, type EventLog } from './event-log.js';
import { fromEventRow, toEventRow } from './events-table.js';
import type { StoredEvent } from './stored-event.js';

function explain(error: unknown): never {
  if (error instanceof pg.DatabaseError && error.constraint === 'events_pkey') {
    throw new LogConflict('Another writer took this position');
  }
  throw explainDatabaseFailure(error);
}

/** The `events` table: the log itself by default, and a copy of it beside EventStoreDB. */
export class PostgresEventLog implements EventLog {
  constructor(private readonly db: Db) {}

  async head(): Promise<number> {
    const { head } = await this.db
      .selectFrom('events')
      .select(sql<number>`coalesce(max(position), 0)`.as('head'))
      .executeTakeFirstOrThrow()
      .catch(explain);
    return head;
  }

  async read(after: number, limit: number): Promise<StoredEvent[]> {
    const rows = await this.db
      .selectFrom('events')
      .selectAll()
      .where('position', '>', after)
      .orderBy('position')
      .limit(limit)
      .execute()
      .catch(explain);
    return rows.map(fromEventRow);
  }

  async append(events: StoredEvent[]): Promise<void> {
    assertFitsOneAppend(events);
    await this.copy(events);
  }

  /** Like `append`, for any number of events that another log has accepted already. */
  async copy(events: StoredEvent[]): Promise<void> {
    const [first] = events;
    if (!first) return;

    const rows = JSON.stringify(events.map(toEventRow));
    const { numAffectedRows } = await sql`
      insert into events
      select * from jsonb_populate_recordset(null::events, ${rows})
      where (select coalesce(max(position), 0) from events) = ${first.position - 1}`
      .execute(this.db)
      .catch(explain);

    if (!numAffectedRows) throw new LogConflict('The log does not end where these events start');
  }
}
