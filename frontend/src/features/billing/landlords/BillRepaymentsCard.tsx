import { toCents, toDollars } from '../../../../../common/money';
import type { Bill } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import type { RecordProps } from '../../../records/registry/definitions';
import { totalOf } from '../../../ui/money';
import { ReceiptsCard } from './LandlordReceiptList';
import { ReceiveButton } from './ReceiveButton';

/** What is set off counts too, since a set-off is undone when the landlord pays after all. */
function repayableOn(bill: Bill): number {
  const [waiting, setOff] =
    bill.landlord_share > 0
      ? [bill.landlord_share_waiting, totalOf(bill.landlord_share_set_offs, 'amount')]
      : [-bill.outstanding, -totalOf(bill.set_offs, 'amount')];
  return toDollars(toCents(waiting) + toCents(setOff));
}

export default function BillRepaymentsCard({ record: bill }: RecordProps<'bills'>) {
  const enabled = bill.landlord_share > 0 || (bill.lease_id !== null && bill.credited > 0);
  const { total } = useAllRecords('landlord-receipts', { debt_id: bill.id }, { enabled });
  const debt = { id: bill.id, reference: bill.bill_number, owed: repayableOn(bill) };
  if (!enabled || (debt.owed <= 0 && !total)) return null;

  return (
    <ReceiptsCard
      debtId={bill.id}
      action={debt.owed > 0 && <ReceiveButton debt={debt} variant="text" size="small" />}
    />
  );
}
