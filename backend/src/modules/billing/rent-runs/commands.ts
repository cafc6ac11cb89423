import { sql } from 'kysely';
import type { Month } from '#common/months';
import { action, RecordCommand } from '#platform/define';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { Flag, givenValues } from '#platform/records';
import { enterBill, rebalanceBills } from '../payables/bills.js';
import { issueInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { loadUnvoided } from '../records/posting.js';
import { RentRunFields, rentRunRecord, type SkippedContract } from '../records/rent-run.js';
import { billsDue, invoicesDue } from './due.js';

/**
 * The most invoices or bills in one commit, so that other writers get their turn. With a closed
 * month's entries, and those of the receipts that pay them, twice as many could outgrow a commit.
 */
export const MAX_DOCUMENTS_PER_COMMIT = 100;

/** One commit of a run, for some tenancies or leases. Answers with the ids of what was issued. */
@Requires('post')
export class RunStep extends RecordCommand {
  ids!: string[];
}

async function scopeOf(work: UnitOfWork, step: RunStep) {
  const run = await loadUnvoided(work, rentRunRecord, step.id);
  return { month: run.state.month, today: work.today, ids: step.ids };
}

/** The tenancies whose accounts hold credit. The others need no rebalancing. */
async function tenanciesInCredit(work: UnitOfWork, tenancyIds: string[]): Promise<string[]> {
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

@Requires('post')
export class RunRent extends RentRunFields {
  @Flag('Dry run', { description: 'Only says what it would issue' }) dry_run?: boolean | null;
}

export const runRentAction = action(RunRent, async (work, command) => {
  const data = givenValues(RentRunFields, command);
  return (await work.create(rentRunRecord, { type: 'RentRunStarted', data })).id;
});

@Requires('post')
export class RunRentAutomatically {
  month!: Month;
}

/** A month has one automatic run, even if that was voided. Answers with its id. */
const runAutomaticallyAction = action(RunRentAutomatically, async (work, { month }) => {
  const started = await work.db
    .selectFrom('rent_runs')
    .select('id')
    .where('month', '=', month)
    .where('automatic', '=', true)
    .executeTakeFirst();

  const data = { month, automatic: true } as const;
  return (started ?? (await work.create(rentRunRecord, { type: 'RentRunStarted', data }))).id;
});

export class IssueRentInvoices extends RunStep {}

/** Works out what is due while holding the writer's lock, so two runs cannot bill the same month. */
const issueRentInvoicesAction = action(IssueRentInvoices, async (work, step) => {
  const due = await invoicesDue(work.db, await scopeOf(work, step));
  const drafts = due.drafts.slice(0, MAX_DOCUMENTS_PER_COMMIT);

  const issued: string[] = [];
  for (const draft of drafts)
    issued.push((await issueInvoice(work, { ...draft, run_id: step.id })).id);

  const billed = drafts.map((draft) => draft.tenancy_id);
  await rebalance(work, ...(await tenanciesInCredit(work, billed)));
  return issued;
});

export class RaiseRentBills extends RunStep {}

const raiseRentBillsAction = action(RaiseRentBills, async (work, step) => {
  const due = await billsDue(work.db, await scopeOf(work, step));
  const drafts = due.drafts.slice(0, MAX_DOCUMENTS_PER_COMMIT);

  const raised: string[] = [];
  for (const draft of drafts)
    raised.push((await enterBill(work, { ...draft, run_id: step.id })).id);
  return raised;
});

@Requires('post')
export class FinishRentRun extends RecordCommand {
  passedOver!: SkippedContract[];
}

const finishRentRunAction = action(FinishRentRun, async (work, command) => {
  const { id, state } = await work.load(rentRunRecord, command);
  if (state.finished) return id;

  const { passedOver } = command;
  const data = { finished: true, ...(passedOver.length > 0 && { passed_over: passedOver }) };
  return work.record(rentRunRecord, id, [{ type: 'RentRunFinished', data }]).id;
});

/** Sets off these bills' overpayments or landlords' shares against the landlords' open bills. */
@Requires('post')
export class SetOffOverpaidBills {
  ids!: string[];
}

const setOffOverpaidBillsAction = action(SetOffOverpaidBills, async (work, { ids }) => {
  await rebalanceBills(work, ...ids);
  return ids;
});

export const rentRunHandlers = [
  runRentAction,
  runAutomaticallyAction,
  issueRentInvoicesAction,
  raiseRentBillsAction,
  finishRentRunAction,
  setOffOverpaidBillsAction,
].map(({ handler }) => handler);
