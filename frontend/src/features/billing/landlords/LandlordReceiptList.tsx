import type { ReactNode } from 'react';
import { formatDay } from '../../../../../common/calendar';
import type { LandlordReceipt } from '../../../api/generated/types';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { amountCell, AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';
import { transferStatus } from '../shared/transfers';
import { DEBT_NAMES } from './debt-kinds';

const { column, numberColumn, filter } = viewFields('landlord-receipts');

const TABLE: TableLayout<LandlordReceipt> = {
  columns: [
    numberColumn('receipt_number'),
    column('date'),
    { label: 'Landlord', render: ({ landlord }) => landlord?.label },
    {
      label: 'For',
      render: ({ kind, property }) => (
        <TwoLines below={property.property_name}>{DEBT_NAMES[kind]}</TwoLines>
      ),
    },
    column('payment_method', { label: 'Method' }),
    column('amount', { render: amountCell }),
    column('status', { render: (receipt) => <MoneyBadge status={transferStatus(receipt)} /> }),
  ],
  summary: (receipt) => ({
    title: receipt.landlord?.label ?? receipt.property.property_name,
    details: [receipt.receipt_number, formatDay(receipt.date), DEBT_NAMES[receipt.kind]],
    aside: <AmountWithStatus dollars={receipt.amount} status={receipt.status} />,
  }),
};

/** What has come in for one hand-back or bill. */
export function ReceiptsCard({ debtId, action }: { debtId: string; action?: ReactNode }) {
  return (
    <RelatedCard
      title="Received From the Landlord"
      resource="landlord-receipts"
      filter={{ debt_id: debtId }}
      table={TABLE}
      without={['Landlord', 'For']}
      empty="Nothing yet."
      action={action}
    />
  );
}

export default function LandlordReceiptList() {
  return (
    <ListPage
      resource="landlord-receipts"
      table={TABLE}
      actions={null}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[filter('status'), monthFilter()]}
      emptyHint="When a landlord owes you a deposit, overpaid rent or a share of a repair, record their money on the property's page."
    />
  );
}
