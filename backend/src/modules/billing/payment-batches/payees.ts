import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { contactRecord, haveSameBankDetails, type Contact } from '#modules/people';
import { openBatchesWith } from '../payables/batched-bills.js';
import { payeeIdsOf, paymentBatchRecord, type PaymentBatch } from '../records/payment-batch.js';

/** A batch's payees as they were at its latest approval, by id. */
export async function payeesAsApproved(work: UnitOfWork, batch: PaymentBatch) {
  const versions = batch.approval?.payee_versions ?? {};
  const approved = (await work.pastOf(contactRecord, payeeIdsOf(batch)))
    .map(({ after }) => after)
    .filter(({ id, version }) => versions[id] === version);
  return new Map(approved.map((payee) => [payee.id, payee]));
}

/** Also raises the version of a batch that awaits approval, so nobody approves details unseen. */
export const withdrawApprovalOnNewBankDetails: ChangeHandler<Contact> = {
  type: contactRecord,
  async onChange(work, { id, state }, before) {
    if (!before || haveSameBankDetails(before.state, state)) return;

    for (const batch of await openBatchesWith(work, 'payee_id', [id])) {
      const data = { payee_ids: [id] };
      work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchPayeeChanged', data }]);
      if (!batch.state.approval) continue;

      work.warn(
        `${displayIdOf(batch)} needs approval again, since these bank details changed. ` +
          'Its file, with the earlier details, may have gone to the bank',
      );
    }
  },
};
