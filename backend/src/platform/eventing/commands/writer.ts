import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { sql } from 'kysely';
import { connect, Database } from '../../storage/database/connect.js';
import { explainDatabaseFailure } from '../../storage/database/failures.js';
import type { Db } from '../../storage/database/tables.js';
import { SetupError, StoreUnavailable } from '../../errors.js';
import { lockCheckpoint, readCheckpoint, type Checkpoint } from '../log/checkpoint.js';
import { LogConflict } from '../log/event-log.js';
import { RemoteLog } from '../log/remote-log.js';
import { Disks } from '../../storage/disks.js';
import { Projector } from '../projections/projector.js';
import { SETTINGS, type ServiceSettings } from '../../service-settings.js';
import { CommandRunner, type QueuedCommand } from './command-runner.js';
import { contextOf, type Decision } from './command-context.js';
import type { CommandResult } from './command-result.js';
import { writeBatch, type CommandOutcome } from './writer-batch.js';

/** PostgreSQL slows down once a transaction has more than 64 savepoints. */
const MAX_BATCH_SIZE = 50;
const MAX_ATTEMPTS = 5;
const CATCH_UP_INTERVAL_MS = 2000;
const STORE_TIMEOUT_MS = 5000;
/** Longer than a frozen writer can hold the lock, though a large rebuild may hold it for longer. */
const LOCK_TIMEOUT_MS = 12_000;

interface PendingCommand extends QueuedCommand {
  settle(outcome: CommandOutcome): void;
}

/** To a caller, a log that does not match the tables is a store that is down. */
function explainFailure(failure: unknown): unknown {
  return failure instanceof SetupError || failure instanceof LogConflict
    ? new StoreUnavailable('EventStoreDB', failure)
    : explainDatabaseFailure(failure);
}

/** The single writer. It has a connection of its own, so a slow append never holds up a read. */
@Injectable()
export class Writer implements OnModuleDestroy {
  private readonly logger = new Logger(Writer.name);
  private readonly db: Database;
  private readonly queue: PendingCommand[] = [];
  private readonly mutex = new Mutex();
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
    const frozenAfterMs = (settings.eventStoreOptions?.timeoutMs ?? STORE_TIMEOUT_MS) + 3000;
    const parameters = {
      idle_in_transaction_session_timeout: Math.max(frozenAfterMs, STORE_TIMEOUT_MS),
      lock_timeout: LOCK_TIMEOUT_MS,
    };
    this.db = connect(settings.databaseUrl, { connections: 1, parameters });
  }

  /** Resolves once the command's events are durable and the tables show them. */
  async commit(command: object, decide: Decision): Promise<CommandResult> {
    const context = contextOf(command);
    if (context.dryRun) return context.dryRun(command, decide);

    const fingerprint = this.runner.idempotency.fingerprintOf(command, context);
    const outcome = await new Promise<CommandOutcome>((settle) => {
      this.queue.push({ command, decide, fingerprint, settle });
      void this.mutex.runExclusive(() => this.writeQueued());
    });

    if ('error' in outcome) throw outcome.error;
    return outcome.result;
  }

  /** Brings the tables up to date at a start. Fails if they were made from a different log. */
  open(): Promise<void> {
    return this.withoutLockTimeout(async (transaction, checkpoint) => {
      if (checkpoint.needs_rebuild) await this.projector.rebuild(transaction, checkpoint);
      else await this.projector.catchUp(transaction, checkpoint);
    });
  }

  /** Returns the number of records. Writers in every process wait meanwhile; lists and details do not. */
  rebuild(): Promise<number> {
    return this.withoutLockTimeout((transaction, checkpoint) =>
      this.projector.rebuild(transaction, checkpoint),
    );
  }

  /** Projects the events that a writer appended to EventStoreDB just before it crashed. */
  async synchronise(): Promise<void> {
    const { log } = this.remote;
    if (!log) return;

    try {
      // The head is read outside the lock and the queue, so that a hanging store blocks no command.
      const head = await log.head();
      if (head !== (await readCheckpoint(this.reads)).position)
        await this.mutex.runExclusive(() => this.catchUp());
    } catch (failure) {
      throw explainFailure(failure);
    }
  }

  /** Synchronises at intervals, so that such events show without anybody having to write. */
  followRemoteLog(): void {
    if (!this.remote.log) return;

    this.timer = setTimeout(() => {
      void this.synchronise()
        .catch((error: unknown) => this.logger.warn(error))
        .finally(() => this.timer?.refresh());
    }, CATCH_UP_INTERVAL_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.mutex.runExclusive(() => this.db.destroy());
  }

  /** For a start or a rebuild, which must wait for the lock however long that takes. */
  private withoutLockTimeout<Result>(
    step: (transaction: Db, checkpoint: Checkpoint) => Promise<Result>,
  ) {
    return this.mutex.runExclusive(() =>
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

  /** Each command schedules one call, but a call takes all waiting commands, so the queue may be empty. */
  private async writeQueued(): Promise<void> {
    const batch = this.queue.splice(0, MAX_BATCH_SIZE);
    if (batch.length === 0) return;

    try {
      await this.disks.checkRoomForCommands();
      const outcomes = await this.write(batch);
      outcomes.forEach((outcome, index) => batch[index]?.settle(outcome));
      this.queue.unshift(...batch.slice(outcomes.length));
    } catch (failure) {
      const error = explainFailure(failure);
      // Commands that queued meanwhile have waited for the same store, so they fail too.
      if (error instanceof StoreUnavailable) batch.push(...this.queue.splice(0));
      for (const waiting of batch) waiting.settle({ error });
    }
  }

  private async write(batch: QueuedCommand[]): Promise<CommandOutcome[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.db
          .transaction()
          .execute((transaction) => writeBatch(transaction, batch, this.runner, this.remote.log));
      } catch (error) {
        if (!(error instanceof LogConflict) || attempt === MAX_ATTEMPTS) throw error;
        await this.catchUp();
      }
    }
  }
}
