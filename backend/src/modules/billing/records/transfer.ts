import { CASH_ACCOUNT_ID } from '#common/banking';
import type { UnitOfWork } from '#platform/eventing';
import { givenValues } from '#platform/records';
import { landlordReceiptRecord } from './landlord-receipt.js';
import { paymentRecord } from './payment.js';
import { TransferFields } from './posting.js';
import { receiptRecord } from './receipt.js';

/** The fields for a new receipt or payment. Cash goes to the cash account, unless another is chosen. */
export function transferValues(fields: TransferFields): TransferFields {
  const cash = fields.payment_method === 'Cash' && { bank_account_id: CASH_ACCOUNT_ID };
  return { ...cash, ...givenValues(TransferFields, fields) };
}

/** Puts the receipt or payment with this id in another bank account. */
export async function moveToBankAccount(work: UnitOfWork, id: string, bank_account_id: string) {
  const data = { bank_account_id };
  if (await work.find(receiptRecord, id))
    work.record(receiptRecord, id, [{ type: 'ReceiptMoved', data }]);
  else if (await work.find(landlordReceiptRecord, id))
    work.record(landlordReceiptRecord, id, [{ type: 'LandlordReceiptMoved', data }]);
  else work.record(paymentRecord, id, [{ type: 'PaymentMoved', data }]);
}
