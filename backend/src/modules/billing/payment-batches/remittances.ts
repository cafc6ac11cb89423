import { NotFound } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { tasksIn } from '#platform/jobs';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { printable } from '#modules/printing';
import { bills } from '../bills/index.js';
import type { PaymentBatch } from '../records/payment-batch.js';
import type * as Advice from './remittance-advice.js';
import { reviewApproved } from './review.js';

const layout = tasksIn<typeof Advice>(import.meta.resolve('./remittance-advice.js'));

/** An approved batch's transfers, without the payments that have been voided since. */
export async function readRemittances(work: UnitOfWork, batch: LoadedRecord<PaymentBatch>) {
  return (await reviewApproved(work, batch)).transfers
    .map((one) => ({ ...one, bills: one.bills.filter((bill) => !bill.is_reversed) }))
    .filter((one) => one.bills.length > 0);
}

/** An advice for each payee, or for one. */
export async function remittancePdf(
  work: UnitOfWork,
  batch: LoadedRecord<PaymentBatch>,
  payeeId?: unknown,
) {
  const number = displayIdOf(batch);
  const transfers = (await readRemittances(work, batch)).filter(
    ({ payee }) => payeeId === undefined || payee.id === payeeId,
  );
  const [first] = transfers;
  if (!first) throw new NotFound(`${number} has no such payment`);

  const { date, paid_on } = batch.state;
  const billIds = transfers.flatMap((one) => idsOf(one.bills));
  const name = `Remittance ${number}${payeeId ? ` ${first.payee.contact_id}` : ''}`;
  return printable(name, layout('printRemittanceAdvice'), {
    batch: { number, date: paid_on ?? date, isPaid: Boolean(paid_on) },
    transfers,
    bills: await bills.select(work.db, billIds, work.today).execute(),
  });
}
