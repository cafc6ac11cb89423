import Undo from '@mui/icons-material/UndoOutlined';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import { formatDollars } from '../../../common/money';
import type { Adjustment, Bill } from '../api/records';
import { CreditDialog } from '../money/CreditDialog';
import { VoidButton } from '../money/VoidButton';
import PaymentCreate from '../payments/PaymentCreate';
import { ActionButton } from '../shared/ActionButton';
import { ALL_ROWS } from '../shared/list/all-rows';
import { isUnpaid } from './bill-text';

function effectOfVoiding({ payments, recharge, category, tenancy_id }: Bill): string {
  if (payments.length > 0) return 'Its payments must be voided first.';
  if (recharge?.some((share) => share.invoice_id)) {
    return 'The invoices that recharge it are voided too.';
  }
  if (category === 'commission' && tenancy_id) return 'Its commission is pending again.';
  if (category === 'refund') return 'The money is the tenant’s credit again.';
  return 'Nothing is owed on it any more.';
}

export function BillActions({ bill }: { bill: Bill }) {
  const [dialog, setDialog] = useState<'pay' | 'credit' | null>(null);
  const close = () => setDialog(null);
  const isRefund = bill.category === 'refund';
  const refunds = useGetList<Adjustment>(
    'adjustments',
    { filter: { tenancy_id: bill.tenancy_id, kind: 'refund' }, pagination: ALL_ROWS },
    { enabled: isRefund },
  );
  // The refund of a deposit is undone by voiding its settlement.
  const canVoid = !isRefund || refunds.data?.some(({ bill_id }) => bill_id === bill.id);

  return (
    <>
      {isUnpaid(bill) && (
        <ActionButton action="create" resource="payments" onClick={() => setDialog('pay')}>
          Record Payment
        </ActionButton>
      )}
      {isUnpaid(bill) && !isRefund && (
        <ActionButton action="edit" startIcon={<Undo />} onClick={() => setDialog('credit')}>
          Credit
        </ActionButton>
      )}
      {canVoid && (
        <VoidButton resource="bills" record={bill} noun="bill" reference={bill.bill_number}>
          {effectOfVoiding(bill)}
        </VoidButton>
      )}
      {dialog === 'pay' && <PaymentCreate bill={bill} onClose={close} />}
      {dialog === 'credit' && (
        <CreditDialog
          path={`bills/${bill.id}`}
          reference={bill.bill_number}
          amountHint={`${formatDollars(bill.outstanding)} is outstanding`}
          onClose={close}
        >
          A credit note lowers what you owe, in the month of the bill.
        </CreditDialog>
      )}
    </>
  );
}
