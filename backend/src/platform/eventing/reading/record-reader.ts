import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { anyOf } from '../../storage/database/prepared-lookups.js';
import type { Db } from '../../storage/database/tables.js';
import { redact, TEXT_REDACTED } from '../../records/redaction.js';
import { fromEventRow, type EventRow } from '../log/events-table.js';
import { EMPTY_COMMIT_TYPE, type StoredEvent } from '../log/stored-event.js';
import { EventCodec } from './event-codec.js';
import { applyEvent, blankRecord } from '../../records/fold.js';
import type { LoadedRecord, Numbered, RecordType } from '../../records/record-type.js';
import { RecordTypes } from '../../records/record-types.js';

export const REPLAY_PAGE = 500;

/** One event, with its record's state before and after it. */
export interface Step<State extends Numbered = Numbered> {
  event: StoredEvent;
  before: LoadedRecord<State> | undefined;
  after: LoadedRecord<State>;
}

function eventsOfRecords(db: Db) {
  return db.selectFrom('events').selectAll().where('record_type', '!=', EMPTY_COMMIT_TYPE);
}

function lastStates(steps: Step[]): LoadedRecord[] {
  return [...new Map(steps.map(({ after }) => [after.id, after])).values()];
}

/** Applies a redaction to earlier states too, so that neither the history nor `as_of` shows the text. */
function withRedaction(
  steps: Step[],
  redaction: Pick<EventRow, 'record_id' | 'position' | 'data'>,
) {
  const redacted = (record: LoadedRecord) => ({
    ...record,
    state: redact(record.state, redaction.data),
    postedEntries: record.postedEntries && redact(record.postedEntries, redaction.data),
  });

  return steps.map((step): Step => {
    const { event, before, after } = step;
    if (after.id !== redaction.record_id || event.position > redaction.position) return step;
    return { event, before: before && redacted(before), after: redacted(after) };
  });
}

/** Folds records from the `events` table. */
@Injectable()
export class RecordReader {
  constructor(
    private readonly types: RecordTypes,
    private readonly codec: EventCodec,
  ) {}

  /** The records that exist, as they stand now or as they stood at a position in the log. */
  async fold(db: Db, ids: string[], upTo?: number): Promise<LoadedRecord[]> {
    return lastStates(await this.steps(db, ids, upTo));
  }

  /** The records as they would stand if some more keys were erased. */
  async foldWithout(db: Db, ids: string[], keyIds: string[]): Promise<LoadedRecord[]> {
    return lastStates(await this.steps(db, ids, undefined, keyIds));
  }

  /** All that happened to some records, oldest first. */
  async steps(
    db: Db,
    ids: string[],
    upTo = Number.MAX_SAFE_INTEGER,
    withheldKeys: string[] = [],
  ): Promise<Step[]> {
    const rows = await eventsOfRecords(db).where('record_id', '=', anyOf(ids)).execute();
    // Filtering by position in SQL can make the planner scan the whole log.
    const wanted = rows.filter((row) => row.position <= upTo);
    wanted.sort((a, b) => a.position - b.position);

    const events = wanted.map(fromEventRow);
    const erased = new Set([...(await this.codec.prepareFor(db, events)), ...withheldKeys]);

    const latest = new Map<string, LoadedRecord>();
    const steps: Step[] = [];
    for (const event of events) {
      const before = latest.get(event.record.id);
      const after = await this.advance(before, event, erased);
      latest.set(after.id, after);
      steps.push({ event, before, after });
    }

    const redactions = rows.filter((row) => row.type === TEXT_REDACTED);
    return redactions.sort((a, b) => a.position - b.position).reduce(withRedaction, steps);
  }

  /** Deleted records keep their rows, so a number is never used twice. */
  async highestNumber(db: Db, { table }: RecordType): Promise<number> {
    const { rows } = await sql<{ highest: number | null }>`
      select max(number) as highest from ${sql.table(table)}`.execute(db);
    return rows[0]?.highest ?? 0;
  }

  /**
   * Every record in its final state, a batch at a time. Going record by record, not in log order,
   * needs little memory and yields no part-way state that could break a constraint.
   */
  async *replay(db: Db): AsyncGenerator<LoadedRecord[]> {
    let open: LoadedRecord | undefined;

    for (;;) {
      const page = await this.pageAfter(db, open);
      const erased = await this.codec.prepareFor(db, page);

      const finished: LoadedRecord[] = [];
      for (const event of page) {
        if (open && open.id !== event.record.id) {
          finished.push(open);
          open = undefined;
        }
        open = await this.advance(open, event, erased);
      }

      yield finished;
      if (page.length < REPLAY_PAGE) break;
    }
    if (open) yield [open];
  }

  private async pageAfter(db: Db, last: LoadedRecord | undefined): Promise<StoredEvent[]> {
    let query = eventsOfRecords(db);
    if (last) {
      query = query.where(
        sql<boolean>`(record_id, record_version) > (${last.id}, ${last.version})`,
      );
    }

    const ordered = query.orderBy('record_id').orderBy('record_version').limit(REPLAY_PAGE);
    return (await ordered.execute()).map(fromEventRow);
  }

  private async advance(
    record: LoadedRecord | undefined,
    stored: StoredEvent,
    erased: ReadonlySet<string>,
  ): Promise<LoadedRecord> {
    const stamp = { at: stored.commit.at, by: stored.commit.actorId };
    const type = this.types.named(stored.record.type);
    const event = await this.codec.decode(stored, erased);

    return applyEvent(record ?? blankRecord(type, stored.record.id, stamp), event, stamp);
  }
}
