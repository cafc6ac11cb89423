import { sql } from 'kysely';
import { action, RecordCommand } from '#platform/define';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { anyOf } from '#platform/storage';
import { voidBills } from '../../payables/bills.js';
import { voidInvoice } from '../../receivables/invoices.js';
import { rebalance } from '../../receivables/rebalance.js';
import { billRecord } from '../../records/bill.js';
import { invoiceRecord } from '../../records/invoice.js';
import { checkNotVoid, isPosted, reversalToday } from '../../records/posting.js';
import { rentRunRecord } from '../../records/rent-run.js';
import { CommandWithReason } from '../../shared/commands.js';
import { RunStep } from '../commands.js';
import { checkVoidable, voidWarnings } from './checks.js';

export class VoidRentRun extends CommandWithReason {}

/** Stops the run from issuing more. When an interrupted void is resumed, only the checks run. */
const voidRentRunAction = action(VoidRentRun, async (work, { id, reason }) => {
  const run = await work.load(rentRunRecord, { id });
  if (run.state.void_finished) checkNotVoid(run);

  await checkVoidable(work.db, id);
  for (const warning of await voidWarnings(work.db, id)) work.warn(warning);
  if (run.state.voided) return id;

  const data = { voided: reversalToday(work, reason) };
  return work.record(rentRunRecord, id, [{ type: 'RentRunVoidStarted', data }]).id;
});

/** The tenancies whose invoices have a deposit or an allocation. Loading the others would be slow. */
async function tenanciesToRebalance(work: UnitOfWork, invoiceIds: string[]): Promise<string[]> {
  const invoices = await work.db
    .selectFrom('invoices')
    .select('tenancy_id')
    .where('id', '=', anyOf(invoiceIds))
    .where(
      sql<boolean>`(deposit_covered > 0
        or exists (select from journal where debt_id = invoices.id and source_id <> debt_id))`,
    )
    .execute();
  return invoices.map((invoice) => invoice.tenancy_id);
}

/** One commit of voiding a run, for some of its invoices or bills. */
export class VoidRunDocuments extends RunStep {
  reason!: string;
}

const voidRunDocumentsAction = action(VoidRunDocuments, async (work, { id, ids, reason }) => {
  await checkVoidable(work.db, id, ids);

  const bills = (await work.findAll(billRecord, ids)).filter(isPosted);
  await voidBills(work, bills, { ...reversalToday(work, reason), with_run: true });

  const invoices = (await work.findAll(invoiceRecord, ids)).filter(isPosted);
  for (const invoice of invoices) voidInvoice(work, invoice, reason);
  await rebalance(work, ...(await tenanciesToRebalance(work, ids)));
  return id;
});

@Requires('post')
export class FinishVoidingRentRun extends RecordCommand {}

const finishVoidingRentRunAction = action(FinishVoidingRentRun, async (work, { id }) => {
  if ((await work.load(rentRunRecord, { id })).state.void_finished) return id;

  const data = { void_finished: true };
  return work.record(rentRunRecord, id, [{ type: 'RentRunVoided', data }]).id;
});

export const runVoidHandlers = [
  voidRentRunAction,
  voidRunDocumentsAction,
  finishVoidingRentRunAction,
].map(({ handler }) => handler);
