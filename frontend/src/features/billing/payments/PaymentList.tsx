import { formatDay } from '../../../../../common/calendar';
import type { Payment } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { RecordLink } from '../../../records/links/RecordLink';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { describeBill } from '../shared/bill-text';
import { AmountWithStatus, MoneyBadge, amountCell } from '../shared/MoneyBadge';
import { PayeeName } from '../shared/payee';
import { transferStatus } from '../shared/transfers';

const { column, numberColumn, filter } = viewFields('payments');

const billLink = ({ bill }: Payment) => (
  <RecordLink page="bills" id={bill.id}>
    {bill.bill_number}
  </RecordLink>
);

const PAYMENT_TABLE: TableLayout<Payment> = {
  columns: [
    numberColumn('payment_number', { sortBy: undefined }),
    column('date'),
    { label: 'Payee', render: (payment) => <PayeeName payee={payment.payee} /> },
    {
      label: 'For',
      render: ({ bill, property }) => (
        <TwoLines below={property.property_name}>{describeBill(bill)}</TwoLines>
      ),
    },
    { label: 'Bill', nowrap: true, render: billLink },
    column('payment_method', { label: 'Method' }),
    column('amount', { render: amountCell }),
    column('status', { render: (payment) => <MoneyBadge status={transferStatus(payment)} /> }),
  ],
  summary: (payment) => ({
    title: payment.payee?.name ?? describeBill(payment.bill),
    details: [payment.payment_number, formatDay(payment.date), payment.property.property_name],
    aside: <AmountWithStatus dollars={payment.amount} status={payment.status} />,
  }),
};

export default function PaymentList() {
  return (
    <ListPage
      resource="payments"
      table={PAYMENT_TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[filter('status'), filter('payment_method', { label: 'Method' }), monthFilter()]}
      emptyHint="A payment is money that you have paid out, for all or a part of a bill."
    />
  );
}
