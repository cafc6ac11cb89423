import { cents, where } from './rows.js';

/** A paid batch has paid each of its bills in full, and any other batch has paid nothing. */
export function* checkBatches(_, { payment_batches, payment_batch_bills, bills, payments }) {
  for (const { id, display_id, status } of payment_batches) {
    const isAsItSays = ({ bill_id }) =>
      cents(where(payments, 'bill_id', bill_id), 'amount') ===
      (status === 'paid' ? cents(where(bills, 'id', bill_id), 'amount') : 0);

    if (!where(payment_batch_bills, 'batch_id', id).every(isAsItSays)) {
      yield `${display_id} is ${status}, and its payments say otherwise`;
    }
  }
}
