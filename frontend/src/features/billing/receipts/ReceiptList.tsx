import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Receipt } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import type { TableLayout } from '../../../ui/table/table';
import { SecondaryText, TwoLines } from '../../../ui/TwoLines';
import { bulkSend } from '../../messaging/SendButton';
import { tenantColumn, tenantNameOf } from '../shared/account-columns';
import { AmountWithStatus, MoneyBadge, amountCell } from '../shared/MoneyBadge';
import { transferStatus } from '../shared/transfers';

const { column, numberColumn, filter } = viewFields('receipts');

function settled({ allocations: [first, ...others], unallocated }: Receipt) {
  const credit = unallocated > 0 ? `${formatDollars(unallocated)} credit` : null;
  if (!first) return credit;

  return (
    <>
      {first.reference}
      {others.length > 0 && ` and ${others.length} more`}
      <SecondaryText>{credit}</SecondaryText>
    </>
  );
}

const RECEIPT_TABLE: TableLayout<Receipt> = {
  columns: [
    numberColumn('receipt_number'),
    tenantColumn(),
    column('date'),
    column('payment_method', {
      label: 'Method',
      render: (receipt) => <TwoLines below={receipt.reference}>{receipt.payment_method}</TwoLines>,
    }),
    { label: 'Settles', render: settled },
    column('amount', { render: amountCell }),
    column('status', { render: (receipt) => <MoneyBadge status={transferStatus(receipt)} /> }),
  ],
  summary: (receipt) => ({
    title: tenantNameOf(receipt),
    details: [receipt.receipt_number, formatDay(receipt.date), receipt.payment_method],
    aside: <AmountWithStatus dollars={receipt.amount} status={receipt.status} />,
  }),
};

export default function ReceiptList() {
  return (
    <ListPage
      resource="receipts"
      table={RECEIPT_TABLE}
      sort={{ field: 'receipt_number', order: 'DESC' }}
      filters={[filter('status'), filter('payment_method', { label: 'Method' }), monthFilter()]}
      bulkActions={[bulkSend('receipt', 'Send Receipts')]}
      emptyHint="A receipt is money from a tenant. It settles their oldest invoices first."
    />
  );
}
