import { Injectable } from '@nestjs/common';
import { inPages } from '#common/in-pages';
import { Dispatcher, DryRun, type CommandContext } from '#platform/eventing';
import { newId, parseInput } from '#platform/records';
import { abortable, Database } from '#platform/storage';
import { checkNotVoid } from '../../records/posting.js';
import { rentRunRecord } from '../../records/rent-run.js';
import { FinishVoidingRentRun, VoidRentRun, VoidRunDocuments } from './commands.js';
import { previewVoid, type RunVoidPreview } from './preview.js';

/** Invoices or bills per commit. Other users' saves wait for each commit. */
const STEP_SIZE = 50;

/** Voids a run in many small, independent commits, so an interrupted void can be repeated. */
@Injectable()
export class RunVoider {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly dryRun: DryRun,
  ) {}

  async preview(id: string, signal?: AbortSignal): Promise<RunVoidPreview> {
    const run = await this.dryRun.begin().load(rentRunRecord, { id });
    if (run.state.void_finished) checkNotVoid(run);
    return previewVoid(abortable(this.db, signal), id);
  }

  /** Returns the warnings to show. */
  async void(id: string, input: unknown, caller: CommandContext): Promise<string[]> {
    const first = { ...caller, batchId: newId() };
    const { warnings } = await this.dispatcher.dispatch(VoidRentRun, input, first, { id });

    const { reason } = parseInput(VoidRentRun, input);
    const context = { ...first, idempotency: undefined };
    for (const table of ['bills', 'invoices'] as const) {
      for (const ids of inPages(await this.unvoidedIds(table, id), STEP_SIZE)) {
        await this.dispatcher.dispatch(VoidRunDocuments, {}, context, { id, ids, reason });
      }
    }

    await this.dispatcher.dispatch(FinishVoidingRentRun, {}, context, { id });
    return warnings;
  }

  /** Newest first, so that receipts are not reallocated to a month that is about to be voided too. */
  private async unvoidedIds(table: 'bills' | 'invoices', runId: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom(table)
      .select('id')
      .where('run_id', '=', runId)
      .where('voided_on', 'is', null)
      .orderBy('number', 'desc')
      .execute();
    return rows.map((row) => row.id);
  }
}
