import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { sql, type RawBuilder } from 'kysely';
import { TooManyAttempts } from '../../errors.js';
import { SETTINGS, type ServiceSettings } from '../../service-settings.js';
import { connect, type Database } from './connect.js';
import type { Db } from './tables.js';

export const MAX_CONCURRENT_SNAPSHOTS = 4;
const RETRY_SECONDS = 10;
const PAGE_SIZE = 250;

const PARAMETERS = {
  // Cursors are read to their end, and PostgreSQL would otherwise plan for a tenth of the rows.
  cursor_tuple_fraction: 1,
  // A frozen process must not block vacuuming for ever.
  idle_in_transaction_session_timeout: '5min',
};

/**
 * Runs long reads on a consistent snapshot of the tables. They take no lock that a command needs,
 * and have their own pool, so a slow download never delays another request.
 */
@Injectable()
export class Snapshots implements OnApplicationShutdown {
  private readonly db: Database;
  private activeReads = 0;

  constructor(@Inject(SETTINGS) { databaseUrl }: ServiceSettings) {
    this.db = connect(databaseUrl, {
      connections: MAX_CONCURRENT_SNAPSHOTS,
      parameters: PARAMETERS,
    });
  }

  async read<Result>(work: (snapshot: Db) => Promise<Result>): Promise<Result> {
    let hasStarted = false;
    try {
      return await this.db
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute((snapshot) => {
          hasStarted = true;
          this.activeReads++;
          return work(snapshot).finally(() => this.activeReads--);
        });
    } catch (error) {
      if (hasStarted || this.activeReads < MAX_CONCURRENT_SNAPSHOTS) throw error;
      throw new TooManyAttempts(
        'Other exports are running. Please try again shortly.',
        RETRY_SECONDS,
      );
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.db.destroy();
  }
}

let cursors = 0;

/** Reads a query's rows from a cursor, a page at a time. */
export async function* pagesOf<Row>(snapshot: Db, query: RawBuilder<Row>): AsyncGenerator<Row[]> {
  const cursor = sql.id(`pages_${++cursors}`);
  await sql`declare ${cursor} no scroll cursor for ${query}`.execute(snapshot);

  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE_SIZE)} from ${cursor}`.execute(snapshot);
    if (rows.length > 0) yield rows;
    if (rows.length < PAGE_SIZE) break;
  }
  await sql`close ${cursor}`.execute(snapshot);
}
