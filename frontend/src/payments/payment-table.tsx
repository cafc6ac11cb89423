import { formatDay } from '../../../common/calendar';
import type { Payment } from '../api/records';
import { describeBill } from '../bills/bill-text';
import { PayeeName } from '../bills/PayeeName';
import { Amount } from '../money/Amount';
import { AmountWithStatus } from '../money/AmountWithStatus';
import { MoneyBadge } from '../money/MoneyBadge';
import { TwoLines } from '../money/TwoLines';
import { pathTo } from '../paths';
import { transferStatus } from '../receipts/transfer-status';
import type { TableLayout } from '../shared/list/table';
import { RecordLink } from '../shared/RecordLink';

export const billLink = ({ bill }: Payment) => (
  <RecordLink page="bills" id={bill.id}>
    {bill.bill_number}
  </RecordLink>
);

export const PAYMENT_TABLE: TableLayout<Payment> = {
  linkTo: (payment) => pathTo('payments', payment.id),
  columns: [
    { label: 'Number', primary: true, nowrap: true, render: (payment) => payment.payment_number },
    { label: 'Date', sortBy: 'date', nowrap: true, render: (payment) => formatDay(payment.date) },
    { label: 'Payee', render: (payment) => <PayeeName payee={payment.payee} /> },
    {
      label: 'For',
      render: ({ bill, property }) => (
        <TwoLines below={property.property_name}>{describeBill(bill)}</TwoLines>
      ),
    },
    { label: 'Bill', nowrap: true, render: billLink },
    { label: 'Method', sortBy: 'payment_method', render: (payment) => payment.payment_method },
    {
      label: 'Amount',
      sortBy: 'amount',
      align: 'right',
      render: ({ amount, status }) => <Amount dollars={amount} isVoid={status === 'void'} />,
    },
    { label: 'Status', render: (payment) => <MoneyBadge status={transferStatus(payment)} /> },
  ],
  summary: (payment) => ({
    title: payment.payee?.name ?? describeBill(payment.bill),
    details: [payment.payment_number, formatDay(payment.date), payment.property.property_name],
    aside: <AmountWithStatus dollars={payment.amount} status={payment.status} />,
  }),
};
