import { Injectable } from '@nestjs/common';
import {
  abortable,
  Database,
  Dispatcher,
  newId,
  parseInput,
  Rehearsals,
  type Origin,
} from '../../../../platform/index.js';
import { inPages } from '../plan.js';
import { checkNotVoided, rentRunRecord } from '../projection.js';
import { FinishVoidingRentRun, VoidRentRun, VoidRunDocuments } from './commands.js';
import { previewVoid, type RunVoidPreview } from './preview.js';

/** The invoices or bills in one turn at the writer, for which a colleague's save may have to wait. */
const STEP = 50;

/** Voids a run in many small commits. Each stands alone, so it can be cut off and repeated. */
@Injectable()
export class RunVoider {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly rehearsals: Rehearsals,
  ) {}

  async preview(id: string, signal?: AbortSignal): Promise<RunVoidPreview> {
    const run = await this.rehearsals.begin().load(rentRunRecord, { id });
    if (run.state.void_finished) checkNotVoided(run);
    return previewVoid(abortable(this.db, signal), id);
  }

  /** Returns its warnings. */
  async void(id: string, input: unknown, caller: Origin): Promise<string[]> {
    const first = { ...caller, batchId: newId() };
    const { warnings } = await this.dispatcher.dispatch(VoidRentRun, input, first, { id });

    const { reason } = parseInput(VoidRentRun, input);
    const origin = { ...first, idempotency: undefined };
    for (const table of ['bills', 'invoices'] as const) {
      for (const ids of inPages(await this.standingIn(table, id), STEP)) {
        await this.dispatcher.dispatch(VoidRunDocuments, {}, origin, { id, ids, reason });
      }
    }

    await this.dispatcher.dispatch(FinishVoidingRentRun, {}, origin, { id });
    return warnings;
  }

  /** Newest first, so that money does not move on to a month that is about to be voided too. */
  private async standingIn(table: 'bills' | 'invoices', runId: string): Promise<string[]> {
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
