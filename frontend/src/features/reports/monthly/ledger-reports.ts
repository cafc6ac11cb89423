import Balance from '@mui/icons-material/BalanceOutlined';
import MenuBook from '@mui/icons-material/MenuBookOutlined';
import { formatMonth } from '../../../../../common/months';
import { termName } from '../../../../../common/terms';
import { formatOptionalDay } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import {
  amountOf,
  day,
  debitOrCreditColumn,
  labelledAmount,
  money,
  primaryColumn,
  text,
  totals,
} from './columns';
import { pathToReport, type Report, type Row, textOf } from './report';

export const NOTHING_POSTED = {
  hint: 'Every invoice, receipt, bill and payment posts to the journal by itself.',
  page: 'invoices',
};

const lateNote = (row: Row) =>
  row.deferred_from ? `Late, for ${formatMonth(textOf(row, 'deferred_from'))}` : '';

export const journal: Report = {
  icon: MenuBook,
  description: 'Every debit and credit that counts in the month.',
  noun: 'journal lines',
  empty: NOTHING_POSTED,
  headlines: totals({ Debits: 'debit', Credits: 'credit', 'Income less costs': 'margin' }),
  table: () => ({
    linkTo: (row) => pathTo(textOf(row, 'source'), textOf(row, 'source_id')),
    columns: [
      day('Date', 'date'),
      {
        ...primaryColumn(text('Reference', 'reference', (row) => termName(textOf(row, 'kind')))),
        nowrap: true,
      },
      text('Description', 'description', lateNote),
      text('Property', 'property_name'),
      text('Account', 'account_name'),
      debitOrCreditColumn('Debit', 'debit'),
      debitOrCreditColumn('Credit', 'credit'),
    ],
    summary: (row) => ({
      title: `${row.reference} · ${row.account_name}`,
      details: [
        textOf(row, 'description'),
        lateNote(row),
        formatOptionalDay(textOf(row, 'date')),
        textOf(row, 'property_name'),
        row.debit ? 'Debit' : 'Credit',
      ],
      aside: amountOf(row, row.debit ? 'debit' : 'credit', true),
    }),
  }),
};

export const trialBalance: Report = {
  icon: Balance,
  description: "Each account's opening and closing balance. A credit balance is negative.",
  noun: 'accounts',
  empty: NOTHING_POSTED,
  headlines: totals({ Debits: 'debits', Credits: 'credits' }),
  table: (month) => ({
    linkTo: (row) => pathToReport('journal', month, { account: textOf(row, 'account') }),
    columns: [
      primaryColumn(
        text('Account', 'account_name', (row) => termName(textOf(row, 'account_type'))),
      ),
      money('Opening', 'opening'),
      money('Debits', 'debits'),
      money('Credits', 'credits'),
      money('Closing', 'closing', true),
    ],
    summary: (row) => ({
      title: textOf(row, 'account_name'),
      details: [labelledAmount(row, 'Debits', 'debits'), labelledAmount(row, 'Credits', 'credits')],
      aside: amountOf(row, 'closing', true),
    }),
  }),
};
