import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { describeLateFeeRule } from '#common/late-fees';
import { monthOf } from '#common/months';
import { Dispatcher, Writer, type CommandContext } from '#platform/eventing';
import { newId, parseInput } from '#platform/records';
import { abortable, Database } from '#platform/storage';
import { closedMonthWarnings } from '#modules/journal';
import { assess, readLateFeeSettings } from './assessment.js';
import { ChargeLateFees, MAX_FEES_PER_COMMIT, ruleInForce } from './charge.js';
import { readChargedFees, summariseRun } from './run-view.js';

/** Charges late fees in small, independent commits, so a run can be interrupted at any point. */
@Injectable()
export class LateFeeRunner {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly dispatcher: Dispatcher,
  ) {}

  async run(input: unknown, caller: CommandContext) {
    const { date, dry_run } = parseInput(ChargeLateFees, input);
    const { warnings, ...run } = await (dry_run
      ? this.preview(date, caller)
      : this.charge(date, caller));
    return { date, ...run, ...(warnings.length > 0 && { warnings }) };
  }

  private async preview(date: Day, { signal }: CommandContext) {
    await this.writer.synchronise();
    const db = abortable(this.db, signal);
    const { settings, rule } = await ruleInForce(db);
    const late = await assess(db, settings, date);
    const due = late.filter(({ reason }) => !reason);
    const skipped = late.filter(({ reason }) => reason);

    const warnings = due.length > 0 ? await closedMonthWarnings(db, [monthOf(date)]) : [];
    return { rule, ...(await summariseRun(db, due, skipped)), warnings };
  }

  private async charge(date: Day, caller: CommandContext) {
    const { ids, warnings } = await this.commitAll(date, caller);

    const settings = await readLateFeeSettings(this.db);
    const skipped = await assess(this.db, settings, date, { where: sql`reason is not null` });
    const summary = await summariseRun(this.db, await readChargedFees(this.db, ids), skipped);
    return { rule: describeLateFeeRule(settings) ?? '', ...summary, warnings };
  }

  /**
   * Commits until one is not full. Each commit has an idempotency key of its own, so a repeated
   * request replays those that were made, and goes on only if the first request was cut off.
   */
  private async commitAll(date: Day, caller: CommandContext) {
    const batchId = newId();
    const ids: string[] = [];
    const warnings = new Set<string>();

    for (let step = 1; ; step++) {
      const given = caller.idempotency;
      const idempotency = given && { ...given, route: `${given.route} ${step}` };
      const context = { ...caller, batchId, idempotency };
      const result = await this.dispatcher.dispatch(ChargeLateFees, { date }, context);

      ids.push(...result.ids);
      for (const warning of result.warnings) warnings.add(warning);
      if (result.ids.length < MAX_FEES_PER_COMMIT) return { ids, warnings: [...warnings] };
    }
  }
}
