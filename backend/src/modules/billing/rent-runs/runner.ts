import { Injectable, type Type } from '@nestjs/common';
import { dayInSingapore } from '../../../../../common/calendar.js';
import type { Month } from '../../../../../common/months.js';
import {
  Database,
  Dispatcher,
  newId,
  parseInput,
  Writer,
  type Origin,
} from '../../../platform/index.js';
import { COMMIT_SIZE, FinishRentRun, RunRent } from './commands.js';
import { begunBy, isNothingDue, planRun, STAGES } from './plan.js';
import { previewOf, type RunPreview } from './preview.js';
import { rentRuns, type RentRunView } from './resource.js';

/** The tenancies or leases in one turn at the writer, for which a colleague's save may have to wait. */
const STEP = 50;

/** Bills the rent in many small commits. Each stands alone, so a run can be cut off anywhere. */
@Injectable()
export class RentRunner {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** A dry run, and a run with nothing to do, write nothing and answer with the preview. */
  async run(input: unknown, caller: Origin): Promise<RentRunView | RunPreview> {
    const { month, dry_run } = parseInput(RunRent, input);
    await this.writer.synchronise();
    if (dry_run) return previewOf(this.db, month, await planRun(this.db, month));

    // With a key, there may be an earlier answer to repeat.
    if (!caller.idempotency && (await isNothingDue(this.db, month))) {
      return previewOf(this.db, month, { invoices: [], bills: [] });
    }

    const origin = { ...caller, batchId: newId() };
    const [id = ''] = (await this.dispatcher.dispatch(RunRent, input, origin)).ids;
    const run = await this.read(id);
    if (run.finished) return run;

    await this.carryOut(id, month, { ...origin, idempotency: undefined });
    return this.read(id);
  }

  private async carryOut(id: string, month: Month, origin: Origin): Promise<void> {
    const today = dayInSingapore();

    for (const { table, due, command } of STAGES) {
      let wasFruitful = false;

      for (const ids of await begunBy(this.db, table, month, STEP)) {
        // Ended and billed ones come in long stretches, which are passed over without the writer.
        if (!wasFruitful && (await due(this.db, { month, today, ids })).length === 0) continue;
        wasFruitful = (await this.issueAll(command, { id, ids }, origin)) > 0;
      }
    }
    await this.dispatcher.dispatch(FinishRentRun, {}, origin, { id });
  }

  /** Repeats a step for as long as it fills its commit, and says how much it has issued. */
  private async issueAll(command: Type<object>, step: object, origin: Origin): Promise<number> {
    const { length } = (await this.dispatcher.dispatch(command, {}, origin, step)).ids;
    return length < COMMIT_SIZE ? length : length + (await this.issueAll(command, step, origin));
  }

  private async read(id: string): Promise<RentRunView> {
    const [run] = await rentRuns.select(this.db, [id], dayInSingapore()).execute();
    if (!run) throw new Error(`Rent run ${id} is not in the tables`);
    return run;
  }
}
