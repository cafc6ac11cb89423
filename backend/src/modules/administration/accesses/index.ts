import { Injectable, Logger } from '@nestjs/common';
import { AccessTrail, type Visitor } from '#platform/auth';
import { action, type Feature } from '#platform/define';
import { Dispatcher, Requires, type CommandContext, type UnitOfWork } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { newId } from '#platform/records';
import { Database, withTimeout } from '#platform/storage';
import { downloadRecord, signInRecord } from './access.js';

/** How long a request waits for its access to be recorded. The job records the rest. */
const RECORD_TIMEOUT_MS = 2000;
const LATE_AFTER_MS = 5000;

/* These commands have no route. `AccessRecorder` sends them, with the visitor as their actor. */

@Requires('signed_in')
class RecordSignIn {
  address!: string;
  occurred_at!: string;
}

class RecordDownload extends RecordSignIn {
  document_id!: string;
}

function accessDetails({ address, occurred_at }: RecordSignIn, { stamp }: UnitOfWork) {
  const isLate = Date.parse(stamp.at) - Date.parse(occurred_at) > LATE_AFTER_MS;
  return isLate ? { address, occurred_at } : { address };
}

const recordSignIn = action(RecordSignIn, async (work, command) => {
  const data = accessDetails(command, work);
  return (await work.create(signInRecord, { type: 'StaffSignedIn', data })).id;
});

const recordDownload = action(RecordDownload, async (work, command) => {
  const data = { ...accessDetails(command, work), document_id: command.document_id };
  return (await work.create(downloadRecord, { type: 'IdDocumentDownloaded', data })).id;
});

interface UnrecordedAccess {
  id: string;
  staff_id: string;
  /** Null for a sign-in. */
  document_id: string | null;
  address: string;
  occurred_at: string;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    unrecorded_accesses: UnrecordedAccess;
  }
}

/**
 * Queues each access in PostgreSQL, and then moves it to the event log. People can therefore sign in
 * and download while the log is unavailable, and no access is lost.
 */
@Injectable()
export class AccessRecorder extends AccessTrail implements ScheduledJob {
  readonly name = 'record-accesses';
  readonly everyMs = 60_000;
  private readonly logger = new Logger(AccessRecorder.name);

  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {
    super();
  }

  signedIn(visitor: Visitor): Promise<void> {
    return this.enqueue(visitor, null);
  }

  downloaded(visitor: Visitor, documentId: string): Promise<void> {
    return this.enqueue(visitor, documentId);
  }

  /** Records the accesses that were queued while the log was unavailable. */
  async run(): Promise<void> {
    const waiting = await this.db
      .selectFrom('unrecorded_accesses')
      .selectAll()
      .orderBy('occurred_at')
      .execute();
    for (const access of waiting) await this.record(access);
  }

  private async enqueue({ id, address }: Visitor, document_id: string | null): Promise<void> {
    const occurred_at = new Date().toISOString();
    const access = await this.db
      .insertInto('unrecorded_accesses')
      .values({ id: newId(), staff_id: id, document_id, address, occurred_at })
      .returningAll()
      .executeTakeFirstOrThrow();

    const recording = this.record(access).catch((error: unknown) => this.logger.warn(error));
    await withTimeout(recording, RECORD_TIMEOUT_MS);
  }

  private async record({ id, staff_id, ...details }: UnrecordedAccess): Promise<void> {
    const context: CommandContext = {
      // The access was allowed when it took place, even if the role has changed since.
      actor: { id: staff_id, role: 'viewer' },
      // The key prevents a second event when the command is retried, by any process.
      idempotency: { key: id, route: this.name },
    };
    const command = details.document_id ? RecordDownload : RecordSignIn;

    await this.dispatcher.dispatch(command, {}, context, details);
    await this.db.deleteFrom('unrecorded_accesses').where('id', '=', id).execute();
  }
}

export const accessesFeature: Feature = {
  records: [signInRecord, downloadRecord],
  commandWording: [{ command: RecordSignIn, predicate: 'signed in' }],
  jobs: [AccessRecorder],
  providers: [
    recordSignIn.handler,
    recordDownload.handler,
    { provide: AccessTrail, useExisting: AccessRecorder },
  ],
};
