import { formatDay } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import type { Bill, Payment, Receipt } from '../../api/records';
import { describeBill, isUnpaid, UNPAID } from '../../bills/bill-text';
import { joined } from '../../contacts/contact-text';
import { tenantNameOf } from '../../money/account-columns';
import { transferStatus } from '../../receipts/transfer-status';
import type { PickList } from '../../shared/form/RecordPicker';

// Paid bills are offered too, since the line may be a payment that was entered by hand.
export const BILLS: PickList<Bill> = {
  resource: 'bills',
  sortBy: 'outstanding',
  order: 'DESC',
  filter: { status: [...UNPAID.status, 'paid'] },
  describe: (bill) =>
    joined(
      ' · ',
      bill.bill_number,
      bill.payee?.name,
      describeBill(bill),
      bill.property.property_name,
      isUnpaid(bill) ? `${formatDollars(bill.outstanding)} to pay` : 'paid',
    ),
  placeholder: 'Search by payee, property or number...',
  noMatch: 'No bills found',
};

function describeTransfer(number: string, name: string | undefined, one: Receipt | Payment) {
  const state = one.voided_on && transferStatus(one);
  const money = `${formatDollars(one.amount)} on ${formatDay(one.date)}`;
  return joined(' · ', number, name, money, one.payment_method, state);
}

export const RECEIPTS: PickList<Receipt> = {
  resource: 'receipts',
  sortBy: 'date',
  order: 'DESC',
  describe: (receipt) => describeTransfer(receipt.receipt_number, tenantNameOf(receipt), receipt),
  placeholder: 'Search by tenant, room or number...',
  noMatch: 'No receipts found',
};

export const PAYMENTS: PickList<Payment> = {
  resource: 'payments',
  sortBy: 'date',
  order: 'DESC',
  describe: (payment) => describeTransfer(payment.payment_number, payment.payee?.name, payment),
  placeholder: 'Search by payee, property or number...',
  noMatch: 'No payments found',
};
