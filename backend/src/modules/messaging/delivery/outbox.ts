import { Injectable } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { sql } from 'kysely';
import { Database, type Db } from '#platform/storage';
import type { Failure } from './failures.js';

/* Who is sending what, and when to try again. None of it is in the log: losing it only hastens a retry. */

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    /** While a worker is sending, `retry_at` is the end of its lease. */
    delivery_attempts: {
      message_id: string;
      attempts: number;
      first_tried_at: string;
      retry_at: string;
      last_error: string | null;
    };
    /** One row, through which all workers share the rate limit and any pause. */
    mail_server: {
      last_slot_at: string;
      paused_until: string;
      failures: number;
      problem: string | null;
    };
  }
}

export const LEASE_MS = 9000;
const LEASE_END = sql<string>`clock_timestamp() + ${LEASE_MS} * interval '1 ms'`;

/** One second after the first failure, and twice as long after each further one. */
const backOff = (failures: string, maxSeconds: number) =>
  sql<string>`now() + least(2 ^ least(${sql.ref(failures)}, 20), ${maxSeconds}) * interval '1 s'`;

export interface Claim {
  message_id: string;
  /** Counts from 1, and tells this claim from a later one. */
  attempts: number;
  /** How long to wait, to keep to the rate limit. */
  wait_ms: number;
  /** It has been failing for a day. */
  is_last_try: boolean;
}

export async function forgetAttempts(db: Db, messageIds: string[]): Promise<void> {
  await sql`delete from delivery_attempts where message_id = any(${messageIds})`.execute(db);
}

@Injectable()
export class Outbox {
  private readonly claiming = new Mutex();

  constructor(private readonly db: Database) {}

  async isEmpty(): Promise<boolean> {
    const queued = this.db.selectFrom('messages').select('id').where('status', '=', 'queued');
    return (await queued.limit(1).execute()).length === 0;
  }

  /**
   * Leases the next message that is due. A single message, such as a sign-in link, goes before any batch.
   * It is one statement, so a frozen worker holds no lock. Of two workers that pick one message, one gets nothing.
   */
  claimNext(): Promise<Claim | undefined> {
    return this.claiming.runExclusive(async () => {
      const { rows } = await sql<Claim>`
        with slot as (
          select greatest(clock_timestamp(), last_slot_at
            + coalesce((select 3600.0 / emails_per_hour from settings), 0) * interval '1 s') as at
          from mail_server where paused_until <= now() for update
        ), claimed as (
          insert into delivery_attempts as earlier
          select id, 1, now(), ${LEASE_END} from messages
          where status = 'queued' and exists (select from slot where at < clock_timestamp() + interval '1 s')
            and not exists (select from delivery_attempts where message_id = id and retry_at > now())
          order by batch_id is not null, number limit 1
          on conflict (message_id) do update set attempts = earlier.attempts + 1, retry_at = ${LEASE_END}
            where earlier.retry_at <= now()
          returning message_id, attempts, first_tried_at < now() - interval '1 day' as is_last_try
        )
        update mail_server set last_slot_at = at from slot, claimed
        returning claimed.*, extract(epoch from at - clock_timestamp()) * 1000 as wait_ms`.execute(
        this.db,
      );
      return rows[0];
    });
  }

  /** False if another worker has taken the message over. */
  async renew(claim: Claim): Promise<boolean> {
    const { numUpdatedRows } = await this.update(claim)
      .set({ retry_at: LEASE_END })
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  async retryLater(claim: Claim, last_error: string): Promise<void> {
    const retry_at = sql<string>`${backOff('attempts', 30 * 60)} - interval '1 s'`;
    await this.update(claim).set({ retry_at, last_error }).execute();
  }

  /** Spares a server that is down, or that refuses the password, a try at every queued message. */
  async pause({ problem }: Failure): Promise<void> {
    await this.db
      .updateTable('mail_server')
      .set({ problem, failures: sql`failures + 1`, paused_until: backOff('failures', 60) })
      .where('paused_until', '<=', sql<string>`now()`)
      .execute();
  }

  async resume(): Promise<void> {
    await this.db
      .updateTable('mail_server')
      .set({ paused_until: 'epoch', failures: 0, problem: null })
      .where('failures', '>', 0)
      .execute();
  }

  /** Whether it was queued when the backup that this installation was restored from was made. */
  async predatesRestore(messageId: string): Promise<boolean> {
    const { rows } = await sql`
      select from restores where position >= (
        select max(position) from events
        where record_id = ${messageId} and type in ('MessageQueued', 'MessageRetried'))`.execute(
      this.db,
    );
    return rows.length > 0;
  }

  private update({ message_id, attempts }: Claim) {
    return this.db
      .updateTable('delivery_attempts')
      .where('message_id', '=', message_id)
      .where('attempts', '=', attempts);
  }
}
