import { Injectable, type Type } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import { closedMonthWarning } from '#common/closing';
import { inPages } from '#common/in-pages';
import { formatMonth, monthOf, shiftMonth, type Month } from '#common/months';
import { InvalidInput } from '#platform/errors';
import { Dispatcher, DryRun, SYSTEM, Writer, type CommandContext } from '#platform/eventing';
import { newId, parseInput } from '#platform/records';
import { abortable, Database } from '#platform/storage';
import { closedThrough } from '#modules/journal';
import { checkHasTerms, checkNotCancelled, tenancyRecord } from '#modules/leasing';
import type { RentRunFields } from '../records/rent-run.js';
import {
  FinishRentRun,
  MAX_DOCUMENTS_PER_COMMIT,
  RunRent,
  RunRentAutomatically,
  SetOffOverpaidBills,
} from './commands.js';
import { plannedSetOffs } from './overpayments.js';
import { contractIdPages, isNothingDue, planRun, STAGES } from './plan.js';
import { previewOf, type RunPreview } from './preview.js';
import { rentRuns, type RentRunView } from './resource.js';
import { findSkippedContracts, skippedWarnings } from './skipped.js';

/** Tenancies or leases per commit. Other users' saves wait for each commit. */
const STEP_SIZE = 50;

const MAX_MONTHS_AHEAD = 24;

/** A mistyped year would bill every tenancy and lease to its end. */
function checkNotFarAhead(month: Month): void {
  const latest = shiftMonth(monthOf(dayInSingapore()), MAX_MONTHS_AHEAD);
  if (month <= latest) return;

  throw new InvalidInput({
    month: `${formatMonth(month)} is over two years ahead. Rent can be run up to ${formatMonth(latest)}`,
  });
}

/** Bills the rent in many small, independent commits, so a run can be interrupted at any point. */
@Injectable()
export class RentRunner {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly dispatcher: Dispatcher,
    private readonly dryRun: DryRun,
  ) {}

  /** A dry run, and a run with nothing to do, write nothing and answer with the preview. */
  async run(input: unknown, caller: CommandContext): Promise<RentRunView | RunPreview> {
    const answer = await this.runOrPreview(input, caller);
    const closed = answer.late_count > 0 && (await closedThrough(this.db));
    const warnings = [
      ...skippedWarnings(answer.passed_over),
      ...(closed ? [closedMonthWarning(closed)] : []),
    ];
    return { ...answer, ...(warnings.length > 0 && { warnings }) };
  }

  /** Starts a month's automatic run unless there is one, and finishes it unless it was voided. */
  async runAutomatically(month: Month): Promise<void> {
    const context = { ...SYSTEM, batchId: newId() };
    const [id = ''] = (await this.dispatcher.dispatch(RunRentAutomatically, {}, context, { month }))
      .ids;
    if ((await this.read(id)).status === 'unfinished') await this.runSteps(id, { month }, context);
  }

  private async runOrPreview(input: unknown, caller: CommandContext) {
    const wanted = parseInput(RunRent, input);
    checkNotFarAhead(wanted.month);
    await this.writer.synchronise();
    if (wanted.tenancy_id) await this.checkBillable(wanted.tenancy_id);
    if (wanted.dry_run) {
      const db = abortable(this.db, caller.signal);
      return previewOf(db, wanted, await planRun(db, wanted));
    }

    // A request with an idempotency key may have an earlier answer to repeat.
    if (!caller.idempotency && (await this.hasNothingToDo(wanted))) {
      return previewOf(this.db, wanted, { invoices: [], bills: [] });
    }

    const context = { ...caller, batchId: newId() };
    const [id = ''] = (await this.dispatcher.dispatch(RunRent, input, context)).ids;
    const run = await this.read(id);
    if (run.finished) return run;

    await this.runSteps(id, wanted, { ...context, idempotency: undefined });
    return this.read(id);
  }

  private async checkBillable(tenancyId: string): Promise<void> {
    const tenancy = await this.dryRun.begin().referenced(tenancyRecord, 'tenancy_id', tenancyId);
    checkNotCancelled(tenancy);
    checkHasTerms(tenancy);
  }

  /** The bills whose overpayments or landlords' shares the run would set off. */
  private async setOffSources({ tenancy_id }: RentRunFields): Promise<string[]> {
    const setOffs = tenancy_id ? [] : await plannedSetOffs(this.db);
    return [...new Set(setOffs.map(({ from }) => from))];
  }

  private async hasNothingToDo(run: RentRunFields): Promise<boolean> {
    return (await isNothingDue(this.db, run)) && (await this.setOffSources(run)).length === 0;
  }

  private async runSteps(id: string, run: RentRunFields, context: CommandContext): Promise<void> {
    const scope = { month: run.month, today: dayInSingapore() };

    for (const { table, due, command } of STAGES) {
      let lastStepIssued = false;

      for (const ids of await contractIdPages(this.db, table, run, STEP_SIZE)) {
        // Ended or fully billed contracts come in long stretches, which need no turn at the writer.
        if (!lastStepIssued && (await due(this.db, { ...scope, ids })).drafts.length === 0)
          continue;
        lastStepIssued = (await this.issueAll(command, { id, ids }, context)) > 0;
      }
    }

    for (const ids of inPages(await this.setOffSources(run), STEP_SIZE)) {
      await this.dispatcher.dispatch(SetOffOverpaidBills, {}, context, { ids });
    }

    const passedOver = await findSkippedContracts(this.db, run);
    await this.dispatcher.dispatch(FinishRentRun, {}, context, { id, passedOver });
  }

  /** Repeats a step until a commit is no longer full, and returns the number of documents issued. */
  private async issueAll(
    command: Type<object>,
    step: object,
    context: CommandContext,
  ): Promise<number> {
    const { length } = (await this.dispatcher.dispatch(command, {}, context, step)).ids;
    return length < MAX_DOCUMENTS_PER_COMMIT
      ? length
      : length + (await this.issueAll(command, step, context));
  }

  private async read(id: string): Promise<RentRunView> {
    const [run] = await rentRuns.select(this.db, [id], dayInSingapore()).execute();
    if (!run) throw new Error(`Rent run ${id} is not in the tables`);
    return run;
  }
}
