import { formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';
import type { Receipt } from '../api/records';
import { Subline, tenantColumn, tenantNameOf } from '../money/account-columns';
import { Amount } from '../money/Amount';
import { AmountWithStatus } from '../money/AmountWithStatus';
import { MoneyBadge } from '../money/MoneyBadge';
import { pathTo } from '../paths';
import type { TableLayout } from '../shared/list/table';
import { transferStatus } from './transfer-status';

function settled({ allocations: [first, ...others], unallocated }: Receipt) {
  const credit = unallocated > 0 ? `${formatDollars(unallocated)} credit` : null;
  if (!first) return credit;

  return (
    <>
      {first.reference}
      {others.length > 0 && ` and ${others.length} more`}
      <Subline>{credit}</Subline>
    </>
  );
}

export const RECEIPT_TABLE: TableLayout<Receipt> = {
  linkTo: (receipt) => pathTo('receipts', receipt.id),
  columns: [
    {
      label: 'Number',
      sortBy: 'receipt_number',
      primary: true,
      nowrap: true,
      render: (receipt) => receipt.receipt_number,
    },
    tenantColumn(),
    { label: 'Date', sortBy: 'date', nowrap: true, render: (receipt) => formatDay(receipt.date) },
    {
      label: 'Method',
      sortBy: 'payment_method',
      render: (receipt) => (
        <>
          {receipt.payment_method}
          <Subline>{receipt.reference}</Subline>
        </>
      ),
    },
    { label: 'Settles', render: settled },
    {
      label: 'Amount',
      sortBy: 'amount',
      align: 'right',
      render: (receipt) => <Amount dollars={receipt.amount} isVoid={receipt.status === 'void'} />,
    },
    { label: 'Status', render: (receipt) => <MoneyBadge status={transferStatus(receipt)} /> },
  ],
  summary: (receipt) => ({
    title: tenantNameOf(receipt),
    details: [receipt.receipt_number, formatDay(receipt.date), receipt.payment_method],
    aside: <AmountWithStatus dollars={receipt.amount} status={receipt.status} />,
  }),
};
