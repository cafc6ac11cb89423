import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Db } from '../../storage/database/tables.js';
import { SetupError, StoreUnavailable } from '../../errors.js';
import { moveCheckpoint, type Checkpoint } from '../log/checkpoint.js';
import type { EventLog } from '../log/event-log.js';
import { PostgresEventLog } from '../log/postgres-log.js';
import { RemoteLog } from '../log/remote-log.js';
import type { StoredEvent } from '../log/stored-event.js';
import { RecordReader } from '../reading/record-reader.js';
import { RecordTypes } from '../../records/record-types.js';
import { projectAll } from './project-all.js';
import { project } from './project.js';
import { recomputeTotals } from './totals.js';

const PAGE_SIZE = 1000;
/** With more changed records than this, a replay of everything needs less memory. */
const MAX_RECORDS_TO_PROJECT = 1000;

/** Brings the tables in line with the log. Each method needs the checkpoint locked. */
@Injectable()
export class Projector {
  constructor(
    private readonly remote: RemoteLog,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
  ) {}

  /** Copies and projects the events that EventStoreDB holds beyond the checkpoint. */
  async catchUp(transaction: Db, checkpoint: Checkpoint): Promise<void> {
    const log = await this.matchingLog(transaction, checkpoint);
    if (!log) return;

    const changed = await this.copyEvents(transaction, log, checkpoint.position);
    if (changed.length > MAX_RECORDS_TO_PROJECT) {
      await this.projectAll(transaction);
    } else if (changed.length > 0) {
      await project(transaction, await this.reader.fold(transaction, changed));
    }
  }

  /** Rebuilds every table from the log, and returns the number of records. */
  async rebuild(transaction: Db, checkpoint: Checkpoint): Promise<number> {
    const log = await this.matchingLog(transaction, checkpoint);
    if (log) {
      await sql`truncate events`.execute(transaction);
      await this.copyEvents(transaction, log, 0);
    }
    return this.projectAll(transaction);
  }

  /** Returns the remote log, if there is one, after checking that the tables were made from it. */
  private async matchingLog(transaction: Db, checkpoint: Checkpoint) {
    const { log } = this.remote;
    const { position, event_id, is_copy } = checkpoint;

    if (!log && is_copy && position > 0) {
      throw new SetupError(
        'The log of this database is in EventStoreDB; set EVENTSTORE_URL to it.',
      );
    }
    if (log && position > 0) {
      const [event] = await log.readKnown(position - 1, 1);
      if (!event) {
        throw new SetupError(
          `The store at EVENTSTORE_URL is behind this database, which has ${position} events; point it at the store that has them.`,
        );
      }
      if (event.id !== event_id) {
        throw new SetupError(
          'The store at EVENTSTORE_URL holds another log than the one this database was made from.',
        );
      }
    }

    if (is_copy !== Boolean(log)) {
      await transaction.updateTable('checkpoint').set({ is_copy: !is_copy }).execute();
    }
    return log;
  }

  /** Returns the ids of the records that the copied events are about. */
  private async copyEvents(transaction: Db, log: EventLog, after: number): Promise<string[]> {
    const table = new PostgresEventLog(transaction);
    const recordIds = new Set<string>();
    let last: StoredEvent | undefined;
    let page: StoredEvent[];

    do {
      page = await log.read(last?.position ?? after, PAGE_SIZE);
      await table.copy(page);
      for (const event of page) recordIds.add(event.record.id);
      last = page.at(-1) ?? last;
    } while (page.length === PAGE_SIZE);

    if (!last) return [];
    if (last.position !== last.commit.end) {
      throw new StoreUnavailable('EventStoreDB', new Error('It gave only a part of a commit'));
    }
    await moveCheckpoint(transaction, last);
    return [...recordIds];
  }

  private async projectAll(transaction: Db): Promise<number> {
    // Fetching a page's keys from a distant store can take longer than a writer may be idle.
    await sql`set local idle_in_transaction_session_timeout = '5min'`.execute(transaction);

    const count = await projectAll(transaction, this.reader, this.types);
    await recomputeTotals(transaction, this.types);
    await transaction.updateTable('checkpoint').set({ needs_rebuild: false }).execute();
    return count;
  }
}
