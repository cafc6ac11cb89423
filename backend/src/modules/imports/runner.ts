import { Injectable } from '@nestjs/common';
import { closedMonthWarning } from '#common/closing';
import type { ImportKind, ImportProgress } from '#common/imports';
import type { Role } from '#common/options';
import {
  BooksGuard,
  booksRefusal,
  Dispatcher,
  DryRun,
  mayPost,
  Writer,
  type CommandContext,
  type UnitOfWork,
} from '#platform/eventing';
import { newId } from '#platform/records';
import { abortable, Database } from '#platform/storage';
import { closedThrough } from '#modules/journal';
import { catchUpBillingIn, type CatchUpBilling } from './catch-up-billing.js';
import { IMPORT_COMMANDS, LateConflict } from './commands.js';
import { IMPORTERS } from './importers.js';
import { commitPages, dryRunPages } from './pages.js';
import { noNewPeople } from './people/contact-resolver.js';
import { processPage, type PageResult } from './process-page.js';
import type { Entry, RowMessage } from './rows/entry.js';

type OnProgress = (progress: ImportProgress) => void;

/** The result for a whole file. */
export interface Totals extends Omit<PageResult, 'created'> {
  created: number;
  catchUps: CatchUpBilling[];
  /** The import stopped at a `LateConflict`. The earlier commits are stored. */
  isStopped?: boolean;
  /** The batch of its commits, if it made any. */
  importId?: string;
  /** Why the caller's role cannot import it. */
  refusal?: string;
}

interface Checked extends Totals {
  /** The rows that create a record, in the order of the dry run. */
  toCreate: Entry[];
}

/** The entries of one row have the same messages. */
const distinct = (messages: RowMessage[]) => [
  ...new Map(messages.map((one) => [JSON.stringify(one), one])).values(),
];

/** Validates a whole file, and then stores it in many small, independent commits. */
@Injectable()
export class ImportRunner {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly dryRun: DryRun,
    private readonly dispatcher: Dispatcher,
    private readonly books: BooksGuard,
  ) {}

  /** A dry run: makes every decision and stores nothing. It does not block other writers. */
  async check(
    resource: ImportKind,
    rows: Entry[],
    onProgress: OnProgress,
    { actor, signal }: CommandContext,
  ): Promise<Checked> {
    await this.writer.synchronise();
    IMPORTERS[resource].markDuplicates?.(rows);
    const doubts = (await IMPORTERS[resource].review?.(this.db, rows)) ?? [];
    const entries = IMPORTERS[resource].split?.(rows) ?? rows;

    const newPeople = noNewPeople();
    const results: PageResult[] = [];
    const catchUps: CatchUpBilling[] = [];
    const refused: RowMessage[] = [];
    let done = 0;

    for (const page of dryRunPages(IMPORTERS[resource], entries)) {
      // Use one snapshot, or a record created between its lookup and its rule would cause an error.
      const result = await abortable(this.db, signal)
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (db) => {
          const work = this.dryRun.begin(db);
          const pageResult = await processPage(work, resource, page, newPeople);
          catchUps.push(...catchUpBillingIn(work));
          const notes = await this.rowsThatPost(work, pageResult, actor?.role);
          (mayPost(actor?.role) ? pageResult.warnings : refused).push(...notes);
          return pageResult;
        });

      results.push(result);
      onProgress({ stage: 'checking', done: (done += page.length), total: entries.length });
    }

    const toCreate = results.flatMap((result) => result.created.map(({ entry }) => entry));
    return {
      toCreate,
      catchUps,
      created: toCreate.length,
      unchanged: results.reduce((sum, result) => sum + result.unchanged, 0),
      refusal: refused[0]?.message,
      errors: distinct([...results.flatMap((result) => result.errors), ...refused]),
      warnings: distinct([...doubts, ...results.flatMap((result) => result.warnings)]),
    };
  }

  /**
   * The rows that the caller's role cannot post, for which the guard of each commit would stop the
   * import part-way. For a role that can, the rows that meet a closed month.
   */
  private async rowsThatPost(work: UnitOfWork, { created }: PageResult, role?: Role) {
    const closed = mayPost(role) ? await closedThrough(work.db) : null;
    const changes = closed
      ? (await this.books.changesAfterHandlers(work)).filter(({ isLate }) => isLate)
      : await this.books.foresee(work, role);

    return created.flatMap(({ id, entry: { row } }): RowMessage[] => {
      const change = changes.find(({ about }) => about.includes(id));
      if (!change) return [];

      const message = closed
        ? closedMonthWarning(closed)
        : booksRefusal(change.description).message;
      return [{ row, key: '', message }];
    });
  }

  /** Stops at the first commit with a late conflict. Importing the file again adds the rest. */
  async store(
    resource: ImportKind,
    checked: Checked,
    caller: CommandContext,
    onProgress: OnProgress,
  ) {
    const context = { actor: caller.actor, batchId: newId() };
    const { toCreate, warnings, catchUps } = checked;
    let [done, created] = [0, 0];

    const totals = (errors: RowMessage[]): Totals => ({
      created,
      unchanged: checked.unchanged + done - created,
      errors,
      warnings,
      catchUps,
      importId: created > 0 ? context.batchId : undefined,
    });

    try {
      for (const entries of commitPages(IMPORTERS[resource], toCreate)) {
        const command = IMPORT_COMMANDS[resource];
        created += (await this.dispatcher.dispatch(command, {}, context, { entries })).ids.length;
        onProgress({ stage: 'importing', done: (done += entries.length), total: toCreate.length });
      }
    } catch (error) {
      if (error instanceof LateConflict) return { ...totals(error.messages), isStopped: true };
      throw error;
    }
    return totals([]);
  }
}
