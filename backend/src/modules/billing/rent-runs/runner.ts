import { Injectable, type Type } from '@nestjs/common';
import { dayInSingapore } from '../../../../../common/calendar.js';
import { formatMonth, monthOf, shiftMonth, type Month } from '../../../../../common/months.js';
import {
  abortable,
  Database,
  Dispatcher,
  InvalidInput,
  newId,
  parseInput,
  Writer,
  type Origin,
} from '../../../platform/index.js';
import { COMMIT_SIZE, FinishRentRun, RunRent, SetOffOverpaidBills } from './commands.js';
import { overpaymentsToSetOff } from './overpaid.js';
import { passedOverIn, withWarnings } from './passed-over.js';
import { begunBy, inPages, isNothingDue, planRun, STAGES } from './plan.js';
import { previewOf, type RunPreview } from './preview.js';
import { rentRuns, type RentRunView } from './resource.js';

/** The tenancies or leases in one turn at the writer, for which a colleague's save may have to wait. */
const STEP = 50;

const MAX_MONTHS_AHEAD = 24;

/** A mistyped year would bill every tenancy and lease to its end. */
function checkNotFarAhead(month: Month): void {
  const latest = shiftMonth(monthOf(dayInSingapore()), MAX_MONTHS_AHEAD);
  if (month <= latest) return;

  throw new InvalidInput({
    month: `${formatMonth(month)} is over two years ahead. Rent can be run up to ${formatMonth(latest)}`,
  });
}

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
    return withWarnings(await this.runOrPreview(input, caller));
  }

  private async runOrPreview(input: unknown, caller: Origin) {
    const { month, dry_run } = parseInput(RunRent, input);
    checkNotFarAhead(month);
    await this.writer.synchronise();
    if (dry_run) {
      const db = abortable(this.db, caller.signal);
      return previewOf(db, month, await planRun(db, month));
    }

    // With a key, there may be an earlier answer to repeat.
    if (!caller.idempotency && (await this.hasNothingToDo(month))) {
      return previewOf(this.db, month, { invoices: [], bills: [] });
    }

    const origin = { ...caller, batchId: newId() };
    const [id = ''] = (await this.dispatcher.dispatch(RunRent, input, origin)).ids;
    const run = await this.read(id);
    if (run.finished) return run;

    await this.carryOut(id, month, { ...origin, idempotency: undefined });
    return this.read(id);
  }

  private async hasNothingToDo(month: Month): Promise<boolean> {
    return (
      (await isNothingDue(this.db, month)) && (await overpaymentsToSetOff(this.db)).length === 0
    );
  }

  private async carryOut(id: string, month: Month, origin: Origin): Promise<void> {
    const today = dayInSingapore();

    for (const { table, due, command } of STAGES) {
      let wasFruitful = false;

      for (const ids of await begunBy(this.db, table, month, STEP)) {
        // Ended and billed ones come in long stretches, which are passed over without the writer.
        if (!wasFruitful && (await due(this.db, { month, today, ids })).drafts.length === 0)
          continue;
        wasFruitful = (await this.issueAll(command, { id, ids }, origin)) > 0;
      }
    }

    const overpaid = (await overpaymentsToSetOff(this.db)).map(({ bill_id }) => bill_id);
    for (const ids of inPages(overpaid, STEP)) {
      await this.dispatcher.dispatch(SetOffOverpaidBills, {}, origin, { ids });
    }

    const passedOver = await passedOverIn(this.db, month);
    await this.dispatcher.dispatch(FinishRentRun, {}, origin, { id, passedOver });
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
