import { CommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Decider, Flag, Requires, type Targeted, type Work } from '../../../platform/index.js';
import { rebalance } from '../accounts/rebalance.js';
import { enterBill, markIfCleared } from '../bills/decisions.js';
import { issue } from '../invoices/decisions.js';
import { billsDue, invoicesDue } from './due.js';
import { checkNotVoided, RentRunFields, rentRunRecord, type PassedOver } from './projection.js';

/** The most invoices or bills in one commit, so that other writers get their turn. */
export const COMMIT_SIZE = 200;

@Requires('write')
export class RunRent extends RentRunFields {
  @Flag('Dry run', { description: 'Only says what it would issue' }) dry_run?: boolean | null;
}

/** A step of a run, for some tenancies or leases. It answers with what it has issued. */
@Requires('write')
export class RunStep implements Targeted {
  id!: string;
  ids!: string[];
}

export class IssueRentInvoices extends RunStep {}
export class RaiseRentBills extends RunStep {}

@Requires('write')
export class FinishRentRun implements Targeted {
  id!: string;
  passedOver!: PassedOver[];
}

/** Sets these landlords' overpaid bills against their open ones. */
@Requires('write')
export class SetOffOverpaidBills {
  ids!: string[];
}

async function scopeOf(work: Work, step: RunStep) {
  const run = await work.load(rentRunRecord, step);
  checkNotVoided(run);
  return { month: run.state.month, today: work.today, ids: step.ids };
}

/** Those of the tenancies whose accounts hold credit. The others need no rebalancing. */
async function inCredit(work: Work, tenancyIds: string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select billed.id from tenancies as billed
    where billed.id = any(${tenancyIds}) and (
      select sum(amount) from tenancies join journal on journal.tenancy_id = tenancies.id
      where tenancies.payment_reference = billed.payment_reference
        and account = 'receivable' and debt_id is null
    ) < 0
    order by billed.number`.execute(work.db);
  return rows.map((row) => row.id);
}

@CommandHandler(RunRent)
class RunRentHandler extends Decider<RunRent> {
  protected async decide({ month }: RunRent, work: Work): Promise<string> {
    return (await work.create(rentRunRecord, { type: 'RentRunStarted', data: { month } })).id;
  }
}

/** It asks again what is due, in its turn at the writer, so no two runs can bill the same month. */
@CommandHandler(IssueRentInvoices)
class IssueRentInvoicesHandler extends Decider<IssueRentInvoices> {
  protected async decide(step: IssueRentInvoices, work: Work): Promise<string[]> {
    const drafts = (await invoicesDue(work.db, await scopeOf(work, step))).drafts.slice(
      0,
      COMMIT_SIZE,
    );

    const issued: string[] = [];
    for (const draft of drafts) issued.push((await issue(work, { ...draft, run_id: step.id })).id);

    const billed = drafts.map((draft) => draft.tenancy_id);
    await rebalance(work, ...(await inCredit(work, billed)));
    return issued;
  }
}

@CommandHandler(RaiseRentBills)
class RaiseRentBillsHandler extends Decider<RaiseRentBills> {
  protected async decide(step: RaiseRentBills, work: Work): Promise<string[]> {
    const drafts = (await billsDue(work.db, await scopeOf(work, step))).drafts.slice(
      0,
      COMMIT_SIZE,
    );

    const raised: string[] = [];
    for (const draft of drafts)
      raised.push((await enterBill(work, { ...draft, run_id: step.id })).id);
    return raised;
  }
}

@CommandHandler(FinishRentRun)
class FinishRentRunHandler extends Decider<FinishRentRun> {
  protected async decide(command: FinishRentRun, work: Work): Promise<string> {
    const { id, state } = await work.load(rentRunRecord, command);
    if (state.finished) return id;

    const { passedOver } = command;
    const data = { finished: true, ...(passedOver.length > 0 && { passed_over: passedOver }) };
    return work.record(rentRunRecord, id, [{ type: 'RentRunFinished', data }]).id;
  }
}

@CommandHandler(SetOffOverpaidBills)
class SetOffOverpaidBillsHandler extends Decider<SetOffOverpaidBills> {
  protected async decide({ ids }: SetOffOverpaidBills, work: Work): Promise<string[]> {
    await markIfCleared(work, ...ids);
    return ids;
  }
}

export const rentRunHandlers = [
  RunRentHandler,
  IssueRentInvoicesHandler,
  RaiseRentBillsHandler,
  FinishRentRunHandler,
  SetOffOverpaidBillsHandler,
];
