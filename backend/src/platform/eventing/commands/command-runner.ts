import { Inject, Injectable } from '@nestjs/common';
import type { Db } from '../../storage/database/tables.js';
import { erasedAmong } from '../reading/erasure-events.js';
import { Conflict } from '../../errors.js';
import { farDateWarnings } from '../../records/fields/far-dates.js';
import { PostgresEventLog } from '../log/postgres-log.js';
import {
  EMPTY_COMMIT_TYPE,
  type IdempotencyRecord,
  type StoredCommit,
  type StoredEvent,
} from '../log/stored-event.js';
import { project } from '../projections/project.js';
import { EventCodec, existingKeyFor } from '../reading/event-codec.js';
import { newId } from '../../records/ids.js';
import { RecordReader } from '../reading/record-reader.js';
import { RecordTypes } from '../../records/record-types.js';
import { BooksGuard } from './books-guard.js';
import { CHANGE_HANDLERS, runChangeHandlers, type ChangeHandler } from './change-handler.js';
import { authorOf, contextOf, type Decision } from './command-context.js';
import type { CommandResult } from './command-result.js';
import { Idempotency, type RequestFingerprint } from './idempotency.js';
import { UnitOfWork } from './unit-of-work.js';

export interface QueuedCommand {
  command: object;
  decide: Decision;
  fingerprint: RequestFingerprint | undefined;
}

/** The last position of the log, and its time. */
export interface LogHead {
  position: number;
  at: string | null;
}

export interface RunResult {
  result: CommandResult;
  events: StoredEvent[];
}

/** The log's time never decreases, even if the clock is set back. */
function monotonicTime({ at }: LogHead, backdatedTo?: string): string {
  const now = new Date(backdatedTo ?? Date.now()).toISOString();
  return at !== null && at > now ? at : now;
}

/** Stores the idempotency key of a command that changed nothing, whose late repeat could undo other work. */
function emptyCommitEvent(commit: StoredCommit, receipt: IdempotencyRecord): StoredEvent {
  return {
    position: commit.end,
    id: newId(),
    type: 'RequestAnswered',
    schemaVersion: 1,
    record: { type: EMPTY_COMMIT_TYPE, id: commit.id, version: 1 },
    commit,
    data: {},
    sealed: null,
    receipt,
  };
}

/** Runs commands inside the writer's transaction: decides, projects, and stores their events. */
@Injectable()
export class CommandRunner {
  constructor(
    private readonly reader: RecordReader,
    readonly idempotency: Idempotency,
    private readonly codec: EventCodec,
    private readonly types: RecordTypes,
    private readonly books: BooksGuard,
    @Inject(CHANGE_HANDLERS) private readonly changeHandlers: ChangeHandler[],
  ) {}

  async run(
    transaction: Db,
    head: LogHead,
    { command, decide, fingerprint }: QueuedCommand,
  ): Promise<RunResult> {
    const earlier = fingerprint && (await this.idempotency.earlierResult(transaction, fingerprint));
    if (earlier) return { result: earlier, events: [] };

    const context = contextOf(command);
    const stamp = { at: monotonicTime(head, context.backdatedTo), by: authorOf(context) };
    const work = new UnitOfWork(transaction, stamp, this.reader);
    const result = await this.decide(work, command, decide);

    const receipt = fingerprint ? { ...fingerprint, result: result } : null;
    const commit: StoredCommit = {
      id: newId(),
      end: head.position + Math.max(work.decided.length, receipt ? 1 : 0),
      command: command.constructor.name,
      actorId: stamp.by,
      at: stamp.at,
      batchId: context.batchId ?? null,
    };

    // Projecting comes first, so that no key is made for a person whom a constraint then rejects.
    await project(transaction, work.changed);
    const events = await this.encode(work, commit, receipt);
    await new PostgresEventLog(transaction).append(events);
    return { result, events };
  }

  /** Records the command's events on `work`, and then those of the change handlers. */
  async decide(work: UnitOfWork, command: object, decision: Decision): Promise<CommandResult> {
    await contextOf(command).precondition?.(work.db);
    for (const warning of farDateWarnings(command, work.today)) work.warn(warning);

    const ids = [await decision(work)].flat();
    await runChangeHandlers(work, this.changeHandlers);
    await this.books.check(work, contextOf(command).actor?.role);
    await this.checkNoKeyIsErased(work);
    return { ids, warnings: work.warnings };
  }

  private async checkNoKeyIsErased({ db, decided }: UnitOfWork): Promise<void> {
    const keyIds = decided.flatMap(({ event, record }) => existingKeyFor(event, record) ?? []);
    if ((await erasedAmong(db, this.types, keyIds)).size > 0) {
      throw new Conflict('Names and notes cannot be stored about somebody who has been erased');
    }
  }

  private async encode(
    { decided }: UnitOfWork,
    commit: StoredCommit,
    receipt: IdempotencyRecord | null,
  ): Promise<StoredEvent[]> {
    if (receipt && decided.length === 0) return [emptyCommitEvent(commit, receipt)];
    const first = commit.end - decided.length + 1;

    const events = decided.map(async ({ event, record }, index): Promise<StoredEvent> => {
      const id = newId();
      const position = first + index;
      return {
        position,
        id,
        type: event.type,
        record: { type: record.type.name, id: record.id, version: record.version },
        commit,
        ...(await this.codec.encode(event, record, id)),
        receipt: position === commit.end ? receipt : null,
      };
    });
    return Promise.all(events);
  }
}
