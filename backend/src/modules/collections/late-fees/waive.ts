import { sql } from 'kysely';
import { formatCents, toCents } from '#common/money';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type ChangeHandler, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, Text, type LoadedRecord } from '#platform/records';
import { invoiceRecord, netAmount, rebalance, voidInvoice, type Invoice } from '#modules/billing';
import { assess, readLateFeeSettings } from './assessment.js';
import { lateFeeRecord, type LateFee } from './late-fee.js';
import { concernsInvoices, lateFees } from './resource.js';

async function feeConcerning(work: UnitOfWork, invoiceId: string) {
  const row = await work.db
    .selectFrom('late_fees')
    .select('id')
    .where(concernsInvoices([invoiceId]))
    .executeTakeFirst();
  return row && work.load(lateFeeRecord, row);
}

/** The fee's invoice, unless it was never issued, or has been voided or credited in full. */
async function standingInvoiceOf(work: UnitOfWork, { invoice_id }: LateFee) {
  const invoice = invoice_id ? await work.load(invoiceRecord, { id: invoice_id }) : undefined;
  return invoice && netAmount(invoice.state) > 0 ? invoice : undefined;
}

async function waiveBeforeCharging(work: UnitOfWork, rent: LoadedRecord<Invoice>, reason: string) {
  const { kind, voided, tenancy_id, property_id, month } = rent.state;
  if (kind !== 'rent') throw new Conflict('Only a rent invoice can have a late fee');
  if (voided) throw new Conflict(`${displayIdOf(rent)} has been voided`);

  const [due] = await assess(work.db, await readLateFeeSettings(work.db), work.today, {
    where: sql`rent_invoice_id = ${rent.id}`,
  });
  const data = {
    ...{ tenancy_id, property_id, month, rent_invoice_id: rent.id, date: work.today },
    ...(due && { overdue_rent: toCents(due.overdue_rent), amount: toCents(due.amount) }),
    waived_on: work.today,
    waive_reason: reason,
  };
  return work.create(lateFeeRecord, { type: 'LateFeeForgone', data });
}

async function waiveCharged(work: UnitOfWork, fee: LoadedRecord<LateFee>, reason: string) {
  const invoice = await standingInvoiceOf(work, fee.state);
  if (!invoice) {
    const outcome = fee.state.waived_on ? 'waived' : 'cancelled';
    throw new Conflict(`This late fee has already been ${outcome} (${displayIdOf(fee)})`);
  }

  voidInvoice(work, invoice, `Waived: ${reason}`);
  await rebalance(work, invoice.state.tenancy_id);
  const data = { waived_on: work.today, waive_reason: reason };
  return work.record(lateFeeRecord, fee.id, [{ type: 'LateFeeWaived', data }]);
}

/** Its target is a rent invoice, or a fee's invoice. */
@Requires('post')
export class WaiveLateFee extends RecordCommand {
  @Text('Reason', { required: true }) reason!: string;
}

export const waiveLateFeeAction = action(
  WaiveLateFee,
  async (work, { id, reason }) => {
    const invoice = await work.load(invoiceRecord, { id });
    const fee = await feeConcerning(work, id);
    const waived = fee
      ? waiveCharged(work, fee, reason)
      : waiveBeforeCharging(work, invoice, reason);
    return (await waived).id;
  },
  { answer: lateFees, preview: true },
);

/** Rent is often voided only to be billed again, so staff decide whether its fee should go too. */
export const warnOfStandingFee: ChangeHandler<Invoice> = {
  type: invoiceRecord,
  async onChange(work, rent, before) {
    if (rent.state.kind !== 'rent' || !before) return;
    if (netAmount(rent.state) > 0 || netAmount(before.state) === 0) return;

    const fee = await feeConcerning(work, rent.id);
    const invoice = fee && (await standingInvoiceOf(work, fee.state));
    if (!invoice) return;

    const amount = formatCents(netAmount(invoice.state));
    work.warn(
      `The late fee of ${amount} on ${displayIdOf(rent)} still stands. To cancel it, waive ${displayIdOf(invoice)}`,
    );
  },
};
