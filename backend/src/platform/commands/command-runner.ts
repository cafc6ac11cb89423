import { Inject, Injectable } from '@nestjs/common';
import type { Db } from '../database/tables.js';
import { erasedAmong } from '../erasure/erasure-events.js';
import { Conflict } from '../errors.js';
import { warningsOfFarDates } from '../fields/far-dates.js';
import { PostgresEventLog } from '../log/postgres-log.js';
import {
  BARE_RECEIPT,
  type Receipt,
  type StoredCommit,
  type StoredEvent,
} from '../log/stored-event.js';
import { project } from '../projections/project.js';
import { EventCodec, existingKeyFor } from '../records/event-codec.js';
import { newId } from '../records/ids.js';
import { RecordReader } from '../records/record-reader.js';
import type { Folded } from '../records/record-type.js';
import { RecordTypes } from '../records/record-types.js';
import { CONSEQUENCES, drawConsequences, type Consequence } from './consequence.js';
import { originOf, type Decision } from './origin.js';
import type { Outcome } from './outcome.js';
import { Receipts, type Claim } from './receipts.js';
import { Work } from './work.js';

export interface Queued {
  command: object;
  decide: Decision;
  claim: Claim | undefined;
}

/** A command that is decided, and not yet stored. */
export interface Draft {
  work: Work;
  outcome: Outcome;
  receipt: Receipt | null;
  commit: StoredCommit;
}

/** Where the log ends. */
export interface Head {
  position: number;
  at: string | null;
}

export interface Ran {
  outcome: Outcome;
  events: StoredEvent[];
}

/** The clock may be set back, but the log's time must not go with it. */
function timeAfter({ at }: Head, now = new Date().toISOString()): string {
  return at !== null && at > now ? at : now;
}

/** Without this, a late repeat of a request that changed nothing could undo a colleague's change. */
function bareReceipt(commit: StoredCommit, receipt: Receipt): StoredEvent {
  return {
    position: commit.end,
    id: newId(),
    type: 'RequestAnswered',
    schemaVersion: 1,
    record: { type: BARE_RECEIPT, id: commit.id, version: 1 },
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
    readonly reader: RecordReader,
    readonly receipts: Receipts,
    private readonly codec: EventCodec,
    private readonly types: RecordTypes,
    @Inject(CONSEQUENCES) private readonly consequences: Consequence[],
  ) {}

  async run(transaction: Db, head: Head, queued: Queued): Promise<Ran> {
    const earlier = queued.claim && (await this.receipts.earlierOutcome(transaction, queued.claim));
    if (earlier) return { outcome: earlier, events: [] };

    const draft = await this.draft(transaction, head, queued);
    return { outcome: draft.outcome, events: await this.store(transaction, [draft]) };
  }

  /** `known` holds records that need not be read again. */
  async draft(db: Db, head: Head, queued: Queued, known: Folded[] = []): Promise<Draft> {
    const { command, decide, claim } = queued;
    const origin = originOf(command);
    const stamp = { at: timeAfter(head, origin.backdatedTo), by: origin.actor?.id ?? null };
    const work = new Work(db, stamp, this.reader);
    work.takeAsRead(known);

    const outcome = await this.decide(work, command, decide);
    const receipt = claim ? { ...claim, result: outcome } : null;
    const commit: StoredCommit = {
      id: newId(),
      end: head.position + Math.max(work.decided.length, receipt ? 1 : 0),
      command: command.constructor.name,
      actorId: stamp.by,
      at: stamp.at,
      batchId: origin.batchId ?? null,
    };
    return { work, outcome, receipt, commit };
  }

  /** Records the command's events on `work`, with all that follows from them. */
  async decide(work: Work, command: object, decision: Decision): Promise<Outcome> {
    await originOf(command).precondition?.(work.db);
    for (const warning of warningsOfFarDates(command, work.today)) work.warn(warning);

    const ids = [await decision(work)].flat();
    await drawConsequences(work, this.consequences);
    await this.refuseErasedKeys(work);
    return { ids, warnings: work.warnings };
  }

  /** The drafts must follow one another, and the head of the log. */
  async store(transaction: Db, drafts: Draft[]): Promise<StoredEvent[]> {
    const changed = drafts.flatMap(({ work }) => work.changed);
    // Constraints have their say first, so that no key is made for a person who is then refused.
    await project(transaction, new Map(changed.map((record) => [record.id, record])).values());

    const events = (await Promise.all(drafts.map((draft) => this.encode(draft)))).flat();
    await new PostgresEventLog(transaction).append(events);
    return events;
  }

  private async refuseErasedKeys({ db, decided }: Work): Promise<void> {
    const keyIds = decided.flatMap(({ event, record }) => existingKeyFor(event, record) ?? []);
    if ((await erasedAmong(db, this.types, keyIds)).size > 0) {
      throw new Conflict('Names and notes cannot be stored about somebody who has been erased');
    }
  }

  private async encode({ work: { decided }, commit, receipt }: Draft): Promise<StoredEvent[]> {
    if (receipt && decided.length === 0) return [bareReceipt(commit, receipt)];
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
