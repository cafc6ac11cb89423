import { groupBy } from '#common/group-by';
import { sumOf, toDollars } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import { bankDetailsOf, contactRecord, fullName } from '#modules/people';
import { PropertySummary } from '#modules/portfolio';
import {
  billIdsOf,
  isOpenBatch,
  payeeIdsOf,
  paymentIdsOf,
  type PaymentBatch,
} from '../records/payment-batch.js';
import { flagPayees, NOT_FLAGGED } from './flags.js';
import { payeesAsApproved } from './payees.js';
import { readPayer } from './payer.js';
import { findProblems } from './problems.js';
import type { BatchReview, BatchTransfer, TransferBill } from './views.js';

export const hasFile = ({ status }: PaymentBatch) => status === 'approved' || status === 'paid';

/** The amounts come from the batch itself, so they are those of its version. */
async function readBills({ db }: UnitOfWork, batch: PaymentBatch) {
  const rows = await db
    .selectFrom('bills')
    .select(['id', 'display_id as bill_number', 'category', 'label', 'reference', 'date'])
    .select(PropertySummary.select('bills.property_id').as('property'))
    .where('id', '=', anyOf(billIdsOf(batch)))
    .execute();
  const reversed = await db
    .selectFrom('payments')
    .select('bill_id')
    .where('id', '=', anyOf(paymentIdsOf(batch)))
    .where('voided_on', 'is not', null)
    .execute();

  const byId = new Map(rows.map((row) => [row.id, row]));
  return batch.bills.flatMap(({ bill_id, payee_id, amount, payment_id }) => {
    const row = byId.get(bill_id);
    if (!row) return [];

    const { property, ...facts } = row;
    const bill: TransferBill = {
      ...facts,
      property_name: property.property_name,
      amount: toDollars(amount),
      payment_id: payment_id ?? null,
      is_reversed: reversed.some((payment) => payment.bill_id === bill_id),
    };
    return { payee_id, amount, bill };
  });
}

async function readTransfers(work: UnitOfWork, batch: PaymentBatch): Promise<BatchTransfer[]> {
  const payees = hasFile(batch)
    ? [...(await payeesAsApproved(work, batch)).values()]
    : await work.findAll(contactRecord, payeeIdsOf(batch));
  const flags = isOpenBatch(batch) ? await flagPayees(work, batch, payees) : undefined;
  const billsByPayee = groupBy(await readBills(work, batch), (one) => one.payee_id);

  return payees
    .sort((a, b) => a.state.number - b.state.number)
    .map((payee) => {
      const { id, state } = payee;
      const own = billsByPayee.get(id) ?? [];
      const resource = contactRecord.resource(state);

      return {
        payee: { id, resource, contact_id: displayIdOf(payee), name: fullName(state) },
        ...bankDetailsOf(state),
        ...(flags?.get(id) ?? NOT_FLAGGED),
        amount: toDollars(sumOf(own, (one) => one.amount)),
        bills: own.map((one) => one.bill),
      };
    });
}

/**
 * What the approver sees, and what the files are made from. The batch was loaded before its payees,
 * so a change in between leaves `version` stale, and never the details.
 */
export async function reviewBatch(
  work: UnitOfWork,
  { version, state }: LoadedRecord<PaymentBatch>,
): Promise<BatchReview> {
  const payer = await readPayer(work, state);
  const transfers = await readTransfers(work, state);
  return { version, payer, transfers, problems: findProblems(payer, transfers) };
}

export function reviewApproved(work: UnitOfWork, batch: LoadedRecord<PaymentBatch>) {
  if (hasFile(batch.state)) return reviewBatch(work, batch);

  const why = batch.state.status === 'cancelled' ? 'is cancelled' : 'needs approval';
  throw new Conflict(`${displayIdOf(batch)} ${why}, so it has no file`);
}
