import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { groupBy } from '#common/group-by';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import { bankDetailsOf, contactRecord, haveSameBankDetails, type Contact } from '#modules/people';
import type { PaymentBatch } from '../records/payment-batch.js';
import type { BatchTransfer } from './views.js';

type Flagged = Pick<BatchTransfer, 'flag' | 'previous'>;

export const NOT_FLAGGED: Flagged = { flag: null, previous: null };

/** Cash and cheques say nothing about whether a bank account is the payee's. */
function lastTransfersTo(work: UnitOfWork, payeeIds: string[]) {
  return work.db
    .selectFrom('payments')
    .innerJoin('bills', 'bills.id', 'payments.bill_id')
    .distinctOn('bills.payee_id')
    .select(['bills.payee_id', 'payments.date', 'payments.system_created_at as recorded_at'])
    .select(
      sql<boolean>`exists (select from payment_batch_bills where payment_id = payments.id)`.as(
        'is_batched',
      ),
    )
    .where('bills.payee_id', '=', anyOf(payeeIds))
    .where('payments.voided_on', 'is', null)
    .where('payments.payment_method', 'not in', ['Cash', 'Cheque'])
    .orderBy('bills.payee_id')
    .orderBy('payments.date', 'desc')
    .orderBy('payments.number', 'desc')
    .execute();
}

type LastTransfer = Awaited<ReturnType<typeof lastTransfersTo>>[number];

/**
 * A batch is recorded with the details that were approved. Any other payment may have been entered
 * days after it was made, so a change in between does not count as known.
 */
function wasKnownAt(transfer: LastTransfer, { updated }: LoadedRecord): boolean {
  const changedAt = new Date(updated.at);
  if (changedAt >= new Date(transfer.recorded_at)) return false;
  return transfer.is_batched || dayInSingapore(changedAt) <= transfer.date;
}

/**
 * Compares each payee's bank details with those that the batch was approved with, and then with those
 * of their last transfer. The result is by id.
 */
export async function flagPayees(
  work: UnitOfWork,
  { approval }: PaymentBatch,
  payees: LoadedRecord<Contact>[],
) {
  const transfers = await lastTransfersTo(work, idsOf(payees));
  const steps = await work.pastOf(contactRecord, idsOf(payees));
  const versions = groupBy(
    steps.map(({ after }) => after),
    ({ id }) => id,
  );

  function flag({ id, state }: LoadedRecord<Contact>): Flagged {
    const own = versions.get(id) ?? [];
    const approved = own.find(({ version }) => version === approval?.payee_versions[id]);
    if (approved && !haveSameBankDetails(approved.state, state)) {
      return { flag: 'changed_since_approval', previous: bankDetailsOf(approved.state) };
    }

    const transfer = transfers.find((one) => one.payee_id === id);
    if (!transfer) return { flag: 'first_transfer', previous: null };

    const then = own.findLast((version) => wasKnownAt(transfer, version)) ?? own[0];
    if (!then || haveSameBankDetails(then.state, state)) return NOT_FLAGGED;
    return { flag: 'details_changed', previous: bankDetailsOf(then.state) };
  }
  return new Map(payees.map((payee) => [payee.id, flag(payee)]));
}
