import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Payment, Receipt } from '../../../api/generated/types';
import { joinNonEmpty } from '../../../ui/format';

/** The status to show for a receipt or a payment. One that the bank returned is void in the books. */
export function transferStatus({ status, is_returned }: { status: string; is_returned: boolean }) {
  return is_returned ? 'returned' : status;
}

/** A receipt or a payment, as a picker lists it. */
export function describeTransfer(
  number: string,
  name: string | undefined,
  transfer: Receipt | Payment,
) {
  const state = transfer.voided_on && transferStatus(transfer);
  const money = `${formatDollars(transfer.amount)} on ${formatDay(transfer.date)}`;
  return joinNonEmpty(' · ', number, name, money, transfer.payment_method, state);
}
