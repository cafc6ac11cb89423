import { Injectable, type Type } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Dispatcher } from '../../eventing/commands/dispatcher.js';
import { CommandPreviewer } from '../../eventing/commands/command-previewer.js';
import { Writer } from '../../eventing/commands/writer.js';
import type { CommandContext } from '../../eventing/commands/command-context.js';
import { NotFound } from '../../errors.js';
import { seesOnlyOwn, visibleTo, type Audience } from '../../records/visibility.js';
import { Database } from '../../storage/database/connect.js';
import { findMoment } from './find-moment.js';
import { refuseUnknownKeys, warnOfFixedKeys, warnOfIgnoredKeys } from './ignored-keys.js';
import { LocateRecord, notFoundIn } from './locate-record.js';
import { ReadRecords } from './read-records.js';
import { viewsFor, type Resource } from './resource.js';
import type { Submission } from './submission.js';

/** A job can be reassigned while a command about it waits for the writer. */
function whileOwn(resource: Resource, id: string, context: CommandContext): CommandContext {
  return {
    ...context,
    async precondition(db) {
      const { rows } = await sql`
        select from ${sql.table(resource.type.table)}
        where id = ${id} and ${visibleTo(resource.type, context.actor ?? undefined)}`.execute(db);
      if (rows.length === 0) throw notFoundIn(resource);
      await context.precondition?.(db);
    },
  };
}

/** What controllers do: hand a request to the right command or query, and shape the answer. */
@Injectable()
export class RecordsApi {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly previewer: CommandPreviewer,
    private readonly writer: Writer,
    private readonly db: Database,
    readonly queries: QueryBus,
  ) {}

  /** The UUID of a live record, from either of its ids. */
  async liveId(resource: Resource, key: string, by: Audience | undefined): Promise<string> {
    const { id, deleted } = await this.queries.execute(new LocateRecord(resource, key, by));
    if (deleted) throw notFoundIn(resource);
    return id;
  }

  /** Like `liveId`, but with `seesDeleted` it also finds a deleted record. */
  async visibleId(
    resource: Resource,
    key: string,
    by: Audience | undefined,
    seesDeleted: boolean,
  ): Promise<string> {
    if (!seesDeleted) return this.liveId(resource, key, by);
    return (await this.queries.execute(new LocateRecord(resource, key, by))).id;
  }

  async read(resource: Resource, id: string, asOf?: unknown): Promise<object> {
    const moment = asOf === undefined ? undefined : await findMoment(this.db, asOf);
    const [view] = await this.queries.execute(new ReadRecords(resource, [id], moment));
    if (!view) throw notFoundIn(resource);
    return view;
  }

  /** The view of the live record that a path names. */
  async readLive<View extends { id: string }>(resource: Resource<View>, key: string, by: Audience) {
    return (await this.read(resource, await this.liveId(resource, key, by))) as View;
  }

  /** Runs a command, and answers with its record, which may be of another resource than its target. */
  async submit(
    resource: Resource,
    command: Type<object>,
    submission: Submission,
    answer = resource,
  ) {
    const { views, warnings } = await this.run(resource, command, submission, answer);
    return warnings.length > 0 ? { ...views[0], warnings } : views[0];
  }

  /** Like `submit`, and adds secrets that are never stored. A repeated request gets null for each. */
  async submitShowingOnce(
    resource: Resource,
    command: Type<object>,
    submission: Submission,
    secrets: Record<string, string>,
  ) {
    const { views, warnings, isRepeat } = await this.run(resource, command, submission);
    const shown = Object.entries(secrets).map(
      ([name, text]) => [name, isRepeat ? null : text] as const,
    );

    return { ...views[0], ...Object.fromEntries(shown), ...(warnings.length > 0 && { warnings }) };
  }

  /** Runs a command, and answers with the list of its records. */
  async submitMany(resource: Resource, command: Type<object>, submission: Submission) {
    refuseUnknownKeys(command, submission.body);
    return (await this.run(resource, command, submission)).views;
  }

  /** Says what a command about one record would do, and stores nothing. */
  async preview(
    resource: Resource,
    command: Type<object>,
    { key = '', body, context }: Submission,
  ) {
    const id = await this.targetId(resource, key, context.actor ?? undefined);
    return this.previewer.preview(command, body, context, { id });
  }

  /** The tables may be behind the log, so they catch up before a write gets 404. */
  private async targetId(resource: Resource, key: string, by?: Audience): Promise<string> {
    try {
      return await this.visibleId(resource, key, by, true);
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      await this.writer.synchronise();
      return this.visibleId(resource, key, by, true);
    }
  }

  private async run(
    resource: Resource,
    command: Type<object>,
    submission: Submission,
    answer = resource,
  ) {
    const { body, key, context, supplied } = submission;
    const by = context.actor ?? undefined;
    const target = key ? { id: await this.targetId(resource, key, by) } : undefined;
    const guarded = target && seesOnlyOwn(by) ? whileOwn(resource, target.id, context) : context;
    const result = await this.dispatcher.dispatch(command, body, guarded, {
      ...supplied,
      ...target,
    });
    // The job may have gone to somebody else since the first request.
    if (result.repeatOf && seesOnlyOwn(by)) {
      for (const id of result.ids) await this.visibleId(answer, id, by, true);
    }

    // A repeated request gets the records as its first run left them, whatever happened since.
    const read = await this.queries.execute(new ReadRecords(answer, result.ids, result.repeatOf));
    const views = viewsFor(answer, read, by);
    const warnings = [
      // A decision's warnings may name any record.
      ...(seesOnlyOwn(by) ? [] : result.warnings),
      ...warnOfIgnoredKeys(command, body, views),
      ...warnOfFixedKeys(answer.fixedFields ?? [], body, views[0]),
    ];
    return { views, warnings, isRepeat: result.repeatOf !== undefined };
  }
}
