import { Injectable, type Type } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Role } from '../../../../common/options.js';
import { Dispatcher } from '../commands/dispatcher.js';
import { DryRuns } from '../commands/dry-runs.js';
import { Writer } from '../commands/writer.js';
import { NotFound } from '../errors.js';
import { FindMoment } from './find-moment.js';
import { refuseUnknownKeys, warnOfFixedKeys, warnOfIgnoredKeys } from './ignored-keys.js';
import { LocateRecord, notFoundIn } from './locate-record.js';
import { ReadRecords } from './read-records.js';
import type { Resource } from './resource.js';
import type { Submission } from './submission.js';

/** What controllers do: hand a request to the right command or query, and shape the answer. */
@Injectable()
export class RecordsApi {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly dryRuns: DryRuns,
    private readonly writer: Writer,
    readonly queries: QueryBus,
  ) {}

  /** The UUID of a live record, from either of its ids. */
  async liveId(resource: Resource, key: string, role: Role | undefined): Promise<string> {
    const { id, deleted } = await this.queries.execute(new LocateRecord(resource, key, role));
    if (deleted) throw notFoundIn(resource);
    return id;
  }

  /** The same, and for those who may restore a record also when it is deleted. */
  async visibleId(
    resource: Resource,
    key: string,
    role: Role | undefined,
    seesDeleted: boolean,
  ): Promise<string> {
    if (!seesDeleted) return this.liveId(resource, key, role);
    return (await this.queries.execute(new LocateRecord(resource, key, role))).id;
  }

  async read(resource: Resource, id: string, asOf?: unknown): Promise<object> {
    const moment =
      asOf === undefined ? undefined : await this.queries.execute(new FindMoment(asOf));
    const [view] = await this.queries.execute(new ReadRecords(resource, [id], moment));
    if (!view) throw notFoundIn(resource);
    return view;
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

  /** The same, with secrets that are stored nowhere. So a repeated request gets null for each. */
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
  async preview(resource: Resource, command: Type<object>, { key = '', body, origin }: Submission) {
    const id = await this.targetId(resource, key, origin.actor?.role);
    return this.dryRuns.preview(command, body, origin, { id });
  }

  /** A write is not refused on the word of tables that may be behind the log. */
  private async targetId(resource: Resource, key: string, role?: Role): Promise<string> {
    try {
      return await this.visibleId(resource, key, role, true);
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      await this.writer.synchronise();
      return this.visibleId(resource, key, role, true);
    }
  }

  private async run(
    resource: Resource,
    command: Type<object>,
    submission: Submission,
    answer = resource,
  ) {
    const { body, key, origin, supplied } = submission;
    const target = key ? { id: await this.targetId(resource, key, origin.actor?.role) } : undefined;
    const outcome = await this.dispatcher.dispatch(command, body, origin, {
      ...supplied,
      ...target,
    });

    // A repeated request gets the records as its first run left them, whatever happened since.
    const views = await this.queries.execute(
      new ReadRecords(answer, outcome.ids, outcome.repeatOf),
    );
    const warnings = [
      ...outcome.warnings,
      ...warnOfIgnoredKeys(command, body, views),
      ...warnOfFixedKeys(answer.fixedFields ?? [], body, views[0]),
    ];
    return { views, warnings, isRepeat: outcome.repeatOf !== undefined };
  }
}
