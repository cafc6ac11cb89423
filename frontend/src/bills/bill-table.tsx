import { formatDay } from '../../../common/calendar';
import type { Bill } from '../api/records';
import { Amount, amountColumn } from '../money/Amount';
import { AmountWithStatus } from '../money/AmountWithStatus';
import { MoneyBadge } from '../money/MoneyBadge';
import { TwoLines } from '../money/TwoLines';
import { pathTo } from '../paths';
import type { TableLayout } from '../shared/list/table';
import { describeBill, shownStatus } from './bill-text';
import { firmOf, PayeeName } from './PayeeName';

/** `whose` tells apart the bills that have the same description. */
const billTable = (whose: (bill: Bill) => string | null): TableLayout<Bill> => ({
  linkTo: (bill) => pathTo('bills', bill.id),
  columns: [
    { label: 'Number', primary: true, nowrap: true, render: (bill) => bill.bill_number },
    {
      label: 'For',
      render: (bill) => <TwoLines below={whose(bill)}>{describeBill(bill)}</TwoLines>,
    },
    { label: 'Payee', sortBy: 'payee_name', render: (bill) => <PayeeName payee={bill.payee} /> },
    { label: 'Date', sortBy: 'date', nowrap: true, render: (bill) => formatDay(bill.date) },
    {
      label: 'Due Date',
      sortBy: 'due_date',
      nowrap: true,
      render: (bill) => formatDay(bill.due_date),
    },
    {
      label: 'Amount',
      sortBy: 'amount',
      align: 'right',
      render: (bill) => <Amount dollars={bill.amount} isVoid={bill.status === 'void'} />,
    },
    amountColumn('Outstanding', (bill) => bill.outstanding, 'outstanding'),
    {
      label: 'Status',
      sortBy: 'status',
      render: (bill) => <MoneyBadge status={shownStatus(bill)} />,
    },
  ],
  summary: (bill) => ({
    title: describeBill(bill),
    details: [bill.bill_number, whose(bill), `Due ${formatDay(bill.due_date)}`],
    aside: (
      <AmountWithStatus
        dollars={bill.outstanding === 0 ? bill.amount : bill.outstanding}
        status={shownStatus(bill)}
      />
    ),
  }),
});

export const BILL_TABLE = billTable((bill) => bill.property.property_name);
export const PROPERTY_BILL_TABLE = billTable(({ payee }) => payee && (firmOf(payee) ?? payee.name));
