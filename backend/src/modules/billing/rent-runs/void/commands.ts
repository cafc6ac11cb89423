import { CommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { anyOf, Decider, Requires, type Targeted, type Work } from '../../../../platform/index.js';
import { rebalance } from '../../accounts/rebalance.js';
import { voidBills } from '../../bills/decisions.js';
import { billRecord } from '../../bills/projection.js';
import { voidInvoice } from '../../invoices/decisions.js';
import { invoiceRecord } from '../../invoices/projection.js';
import { isLive, Reasoned, reversalToday } from '../../postings/posting.js';
import { RunStep } from '../commands.js';
import { checkNotVoided, rentRunRecord } from '../projection.js';
import { checkVoidable, warningsOfVoid } from './obstacles.js';

export class VoidRentRun extends Reasoned {}

/** A step of a void, for some of the run's invoices or bills. */
export class VoidRunDocuments extends RunStep {
  reason!: string;
}

@Requires('write')
export class FinishVoidingRentRun implements Targeted {
  id!: string;
}

/** It stops the run from issuing more. For a void that was cut off, it only checks again. */
@CommandHandler(VoidRentRun)
class VoidRentRunHandler extends Decider<VoidRentRun> {
  protected async decide({ id, reason }: VoidRentRun, work: Work): Promise<string> {
    const run = await work.load(rentRunRecord, { id });
    if (run.state.void_finished) checkNotVoided(run);

    await checkVoidable(work.db, id);
    for (const warning of await warningsOfVoid(work.db, id)) work.warn(warning);
    if (run.state.voided) return id;

    const data = { voided: reversalToday(work, reason) };
    return work.record(rentRunRecord, id, [{ type: 'RentRunVoidStarted', data }]).id;
  }
}

/** The tenancies that voiding these invoices changes. Folding the accounts of the rest would be slow. */
async function withMoneyOn(work: Work, invoiceIds: string[]): Promise<string[]> {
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

@CommandHandler(VoidRunDocuments)
class VoidRunDocumentsHandler extends Decider<VoidRunDocuments> {
  protected async decide({ id, ids, reason }: VoidRunDocuments, work: Work): Promise<string> {
    await checkVoidable(work.db, id, ids);

    const bills = (await work.findAll(billRecord, ids)).filter(isLive);
    await voidBills(work, bills, { ...reversalToday(work, reason), with_run: true });

    const invoices = (await work.findAll(invoiceRecord, ids)).filter(isLive);
    for (const invoice of invoices) voidInvoice(work, invoice, reason);
    await rebalance(work, ...(await withMoneyOn(work, ids)));
    return id;
  }
}

@CommandHandler(FinishVoidingRentRun)
class FinishVoidingRentRunHandler extends Decider<FinishVoidingRentRun> {
  protected async decide({ id }: FinishVoidingRentRun, work: Work): Promise<string> {
    if ((await work.load(rentRunRecord, { id })).state.void_finished) return id;

    const data = { void_finished: true };
    return work.record(rentRunRecord, id, [{ type: 'RentRunVoided', data }]).id;
  }
}

export const runVoidHandlers = [
  VoidRentRunHandler,
  VoidRunDocumentsHandler,
  FinishVoidingRentRunHandler,
];
