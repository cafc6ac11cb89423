import Output from '@mui/icons-material/OutputOutlined';
import { formatNumber } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { amountOf, day, money, primaryColumn, text, totals } from './columns';
import { NOTHING_POSTED } from './ledger-reports';
import { pathToReport, type Report, textOf } from './report';

/** Invoices and bills have the same columns, whose names begin with the noun. */
function documentsTable(noun: 'invoice' | 'bill'): Report['table'] {
  return () => ({
    linkTo: (row) => pathTo(`${noun}s`, textOf(row, `${noun}_id`)),
    columns: [
      { ...primaryColumn(text('Number', `${noun}_number`)), nowrap: true },
      text('Contact', 'contact_name'),
      day('Date', `${noun}_date`),
      text('Description', 'description'),
      text('Account Code', 'account_code'),
      money('Amount', 'amount'),
    ],
    summary: (row) => ({
      title: `${row[`${noun}_number`]} · ${row.contact_name}`,
      details: [textOf(row, 'description'), textOf(row, 'account_code')],
      aside: amountOf(row, 'amount', true),
    }),
  });
}

export const xeroInvoices: Report = {
  icon: Output,
  description: "The month's invoices and credit notes, laid out for Xero's import.",
  noun: 'invoice lines',
  empty: { hint: "Run the month's rent, or issue an invoice.", page: 'invoices' },
  headlines: (sums) => ({
    'Invoices and credit notes': formatNumber(Number(sums.invoices)),
    ...totals({ Amount: 'amount' })(sums),
  }),
  table: documentsTable('invoice'),
};

export const xeroBills: Report = {
  icon: Output,
  description: "The month's bills and their credit notes, laid out for Xero's import.",
  noun: 'bills',
  empty: { hint: "Run the month's rent, or enter a bill.", page: 'bills' },
  headlines: (sums) => ({
    'Bills and credit notes': formatNumber(Number(sums.bills)),
    ...totals({ Amount: 'amount' })(sums),
  }),
  table: documentsTable('bill'),
};

export const xeroJournal: Report = {
  icon: Output,
  description: 'Receipts, payments and all else that is no invoice or bill, as manual journals.',
  noun: 'journal lines',
  empty: NOTHING_POSTED,
  headlines: (sums) => ({
    Journals: formatNumber(Number(sums.journals)),
    ...totals({ Debits: 'debits' })(sums),
  }),
  table: (month) => ({
    linkTo: (row) => pathToReport('journal', month, { account: textOf(row, 'account') }),
    columns: [
      primaryColumn(text('Narration', 'narration')),
      text('Account', 'account_name'),
      text('Account Code', 'account_code'),
      money('Amount', 'amount'),
    ],
    summary: (row) => ({
      title: textOf(row, 'account_name'),
      details: [textOf(row, 'narration'), textOf(row, 'account_code')],
      aside: amountOf(row, 'amount', true),
    }),
  }),
};
