import Payments from '@mui/icons-material/PaymentsOutlined';
import RequestQuote from '@mui/icons-material/RequestQuoteOutlined';
import { termName } from '../../../../../common/terms';
import { formatOptionalDay } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import {
  amountOf,
  day,
  labelledAmount,
  money,
  placeOf,
  primaryColumn,
  text,
  totals,
} from './columns';
import { type Report, textOf } from './report';

const TENANT = text('Tenant', 'tenant_name', placeOf);

export const billed: Report = {
  icon: RequestQuote,
  description: "The month's invoices, deposits included, less their credit notes.",
  noun: 'invoices',
  empty: { hint: "Run the month's rent, or issue an invoice.", page: 'invoices' },
  headlines: totals({ Billed: 'billed', Invoiced: 'invoiced', Credited: 'credited' }),
  table: () => ({
    linkTo: (row) => pathTo('invoices', textOf(row, 'invoice_id')),
    columns: [
      primaryColumn(text('Invoice', 'invoice_number', (row) => termName(textOf(row, 'kind')))),
      TENANT,
      day('Date', 'date'),
      money('Invoiced', 'invoiced'),
      money('Credited', 'credited'),
      money('Billed', 'billed', true),
    ],
    summary: (row) => ({
      title: textOf(row, 'tenant_name'),
      details: [
        textOf(row, 'invoice_number'),
        placeOf(row),
        labelledAmount(row, 'Credited', 'credited'),
      ],
      aside: amountOf(row, 'billed', true),
    }),
  }),
};

export const collected: Report = {
  icon: Payments,
  description: "The month's receipts, less those that the bank returned in it.",
  noun: 'receipts',
  empty: { hint: 'Record a receipt, or import a bank statement.', page: 'receipts' },
  headlines: totals({ Collected: 'collected' }),
  table: () => ({
    linkTo: (row) => pathTo('receipts', textOf(row, 'receipt_id')),
    columns: [
      primaryColumn(
        text('Receipt', 'receipt_number', (row) =>
          Number(row.collected) < 0 ? 'Returned by the bank' : textOf(row, 'payment_method'),
        ),
      ),
      TENANT,
      day('Date', 'date'),
      money('Collected', 'collected', true),
    ],
    summary: (row) => ({
      title: textOf(row, 'tenant_name'),
      details: [
        textOf(row, 'receipt_number'),
        placeOf(row),
        formatOptionalDay(textOf(row, 'date')),
      ],
      aside: amountOf(row, 'collected', true),
    }),
  }),
};
