import { CASH_ACCOUNT_ID } from '#common/banking';
import { givenValues } from '#platform/records';
import { TransferFields } from './posting.js';

/** The fields for a new receipt or payment. Cash goes to the cash account, unless another is chosen. */
export function transferValues(fields: TransferFields): TransferFields {
  const cash = fields.payment_method === 'Cash' && { bank_account_id: CASH_ACCOUNT_ID };
  return { ...cash, ...givenValues(TransferFields, fields) };
}
