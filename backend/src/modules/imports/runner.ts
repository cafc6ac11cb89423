import { Injectable } from '@nestjs/common';
import type { Importable, ImportProgress } from '../../../../common/imports.js';
import {
  abortable,
  Database,
  Dispatcher,
  newId,
  Rehearsals,
  Writer,
  type Origin,
} from '../../platform/index.js';
import { backlogsIn, type Backlog } from './backlog.js';
import { IMPORT_COMMANDS, LateConflict } from './commands.js';
import { IMPORTERS } from './importers/index.js';
import { commitPages, rehearsalPages } from './pages.js';
import { noNewcomers } from './people/cast.js';
import type { Entry } from './rows/entry.js';
import { takePage, type Remark, type Tally } from './take-page.js';

type OnProgress = (progress: ImportProgress) => void;

/** What a whole file comes to. */
export interface Totals extends Omit<Tally, 'created'> {
  created: number;
  backlogs: Backlog[];
  /** Its errors are late conflicts, and the rows before them are stored. */
  isStopped?: boolean;
}

export interface Checked extends Totals {
  /** The rows that make a record, in the order in which they were rehearsed. */
  toCreate: Entry[];
}

/** Checks a whole file, and then stores it in many small commits, each of which stands alone. */
@Injectable()
export class ImportRunner {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly rehearsals: Rehearsals,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** Makes every decision and stores none. Other writers are not held up. */
  async check(
    resource: Importable,
    entries: Entry[],
    onProgress: OnProgress,
    signal?: AbortSignal,
  ): Promise<Checked> {
    await this.writer.synchronise();
    IMPORTERS[resource].markRepeats(entries);

    const newcomers = noNewcomers();
    const tallies: Tally[] = [];
    const backlogs: Backlog[] = [];
    let done = 0;

    for (const page of rehearsalPages(IMPORTERS[resource], entries)) {
      // On one snapshot, or a record that appeared between its lookup and its rule would be an error.
      const tally = await abortable(this.db, signal)
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (db) => {
          const work = this.rehearsals.begin(db);
          const taken = await takePage(work, resource, page, newcomers);
          backlogs.push(...backlogsIn(work));
          return taken;
        });

      tallies.push(tally);
      onProgress({ stage: 'checking', done: (done += page.length), total: entries.length });
    }

    const toCreate = tallies.flatMap((tally) => tally.created.map(({ entry }) => entry));
    return {
      toCreate,
      backlogs,
      created: toCreate.length,
      unchanged: tallies.reduce((sum, tally) => sum + tally.unchanged, 0),
      errors: tallies.flatMap((tally) => tally.errors),
      warnings: tallies.flatMap((tally) => tally.warnings),
    };
  }

  /** Stops at a commit that a late conflict refuses. The same file later finishes the job. */
  async store(resource: Importable, checked: Checked, caller: Origin, onProgress: OnProgress) {
    const origin = { actor: caller.actor, batchId: newId() };
    const { toCreate, warnings, backlogs } = checked;
    let [done, created] = [0, 0];

    const totals = (errors: Remark[]): Totals => ({
      created,
      unchanged: checked.unchanged + done - created,
      errors,
      warnings,
      backlogs,
    });

    try {
      for (const entries of commitPages(IMPORTERS[resource], toCreate)) {
        const command = IMPORT_COMMANDS[resource];
        created += (await this.dispatcher.dispatch(command, {}, origin, { entries })).ids.length;
        onProgress({ stage: 'importing', done: (done += entries.length), total: toCreate.length });
      }
    } catch (error) {
      if (error instanceof LateConflict) return { ...totals(error.remarks), isStopped: true };
      throw error;
    }
    return totals([]);
  }
}
