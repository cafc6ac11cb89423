import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { sql } from 'kysely';
import { connect, Database } from '../database/connect.js';
import { explainDatabaseFailure } from '../database/failures.js';
import type { Db } from '../database/tables.js';
import { SetupError, StoreUnavailable } from '../errors.js';
import { lockCheckpoint, readCheckpoint, type Checkpoint } from '../log/checkpoint.js';
import { LogConflict } from '../log/event-log.js';
import { RemoteLog } from '../log/remote-log.js';
import { Disks } from '../monitoring/disks.js';
import { Projector } from '../projections/projector.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { CommandRunner, type Queued } from './command-runner.js';
import { originOf, type Decision } from './origin.js';
import type { Outcome } from './outcome.js';
import { writeBatch, type Verdict } from './writer-batch.js';

/** PostgreSQL slows down once a transaction has more than 64 savepoints. */
const MOST_IN_A_BATCH = 50;
const MOST_ATTEMPTS = 5;
const CATCH_UP_EVERY_MS = 2000;
const SLOWEST_STORE_MS = 5000;
/** For the lock. It outlasts a frozen writer, but perhaps not a large rebuild. */
const LONGEST_WAIT_MS = 12_000;

interface Waiting extends Queued {
  settle(verdict: Verdict): void;
}

/** The single writer. It has a connection of its own, so a slow append never holds up a read. */
@Injectable()
export class Writer implements OnModuleDestroy {
  private readonly logger = new Logger(Writer.name);
  private readonly db: Database;
  private readonly queue: Waiting[] = [];
  private lastTurn: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(
    @Inject(SETTINGS) settings: ServiceSettings,
    private readonly reads: Database,
    private readonly runner: CommandRunner,
    private readonly projector: Projector,
    private readonly remote: RemoteLog,
    private readonly disks: Disks,
  ) {
    // A writer that stays idle for longer than any store may take to answer has frozen. PostgreSQL
    // then ends its transaction, so that the other processes can have the lock.
    const frozenAfterMs = (settings.eventStoreOptions?.timeoutMs ?? SLOWEST_STORE_MS) + 3000;
    const parameters = {
      idle_in_transaction_session_timeout: Math.max(frozenAfterMs, SLOWEST_STORE_MS),
      lock_timeout: LONGEST_WAIT_MS,
    };
    this.db = connect(settings.databaseUrl, { connections: 1, parameters });
  }

  /** Resolves once the command's events are durable and the tables show them. */
  async commit(command: object, decide: Decision): Promise<Outcome> {
    const origin = originOf(command);
    if (origin.dryRun) return origin.dryRun(command, decide);

    const claim = this.runner.receipts.claimFor(command, origin);
    const verdict = await new Promise<Verdict>((settle) => {
      this.queue.push({ command, decide, claim, settle });
      void this.inTurn(() => this.writeQueued());
    });

    if ('error' in verdict) throw verdict.error;
    return verdict.outcome;
  }

  /** Readies the tables for use. It fails if they and the log do not belong together. */
  open(): Promise<void> {
    return this.patiently(async (transaction, checkpoint) => {
      if (checkpoint.needs_rebuild) await this.projector.rebuild(transaction, checkpoint);
      else await this.projector.catchUp(transaction, checkpoint);
    });
  }

  /** Returns the number of records. Writers in every process wait meanwhile; lists and details do not. */
  rebuild(): Promise<number> {
    return this.patiently((transaction, checkpoint) =>
      this.projector.rebuild(transaction, checkpoint),
    );
  }

  /** Takes in events that a writer appended to EventStoreDB but did not live to project. */
  async synchronise(): Promise<void> {
    const { log } = this.remote;
    if (!log) return;

    // Asked outside the lock and the queue, so that a store which hangs holds up nobody else.
    const head = await log.head();
    if (head !== (await readCheckpoint(this.reads)).position)
      await this.inTurn(() => this.catchUp());
  }

  /** Synchronises at intervals, so that such events show without anybody having to write. */
  followRemoteLog(): void {
    if (!this.remote.log) return;

    this.timer = setTimeout(() => {
      void this.synchronise()
        .catch((error: unknown) => this.logger.warn(error))
        .finally(() => this.timer?.refresh());
    }, CATCH_UP_EVERY_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.inTurn(() => this.db.destroy());
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(step);
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** For work that no request waits on, and which takes as long as it takes. */
  private patiently<Result>(step: (transaction: Db, checkpoint: Checkpoint) => Promise<Result>) {
    return this.inTurn(() =>
      this.db.transaction().execute(async (transaction) => {
        await sql`set local lock_timeout = 0`.execute(transaction);
        return step(transaction, await lockCheckpoint(transaction));
      }),
    );
  }

  private catchUp(): Promise<void> {
    return this.db
      .transaction()
      .execute(async (transaction) =>
        this.projector.catchUp(transaction, await lockCheckpoint(transaction)),
      );
  }

  /** Each command books a turn, but one turn serves all that are waiting, so many find none. */
  private async writeQueued(): Promise<void> {
    const batch = this.queue.splice(0, MOST_IN_A_BATCH);
    if (batch.length === 0) return;

    try {
      await this.disks.checkRoomForCommands();
      const verdicts = await this.write(batch);
      verdicts.forEach((verdict, index) => batch[index]?.settle(verdict));
      this.queue.unshift(...batch.slice(verdicts.length));
    } catch (failure) {
      const error =
        failure instanceof SetupError || failure instanceof LogConflict
          ? new StoreUnavailable('EventStoreDB', failure)
          : explainDatabaseFailure(failure);
      // Those who queued meanwhile have waited for the same store, and need not wait for it again.
      if (error instanceof StoreUnavailable) batch.push(...this.queue.splice(0));
      for (const waiting of batch) waiting.settle({ error });
    }
  }

  private async write(batch: Queued[]): Promise<Verdict[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.db.prepared
          .transaction()
          .execute((transaction) => writeBatch(transaction, batch, this.runner, this.remote.log));
      } catch (error) {
        if (!(error instanceof LogConflict) || attempt === MOST_ATTEMPTS) throw error;
        await this.catchUp();
      }
    }
  }
}
