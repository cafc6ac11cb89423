import type { Day } from '#common/calendar';
import { lastDayOf, type Month } from '#common/months';
import { RECONCILING_ITEMS } from '#common/reconciliation';
import { maskFor, type Caller } from '#platform/auth';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import type { Db } from '#platform/storage';
import { readReconciliations } from './reconcile.js';
import type { BankReconciliation } from './views.js';

interface FileRow {
  /** Under this key, a number in the account's name is masked. */
  label: string;
  section: string;
  date?: Day | null;
  reference?: string;
  description?: string | null;
  amount: number | null;
}

const COLUMNS: ExportColumn<FileRow>[] = [
  { label: 'Bank account', kind: 'text', value: (row) => row.label },
  { label: 'Section', kind: 'text', value: (row) => row.section },
  { label: 'Date', kind: 'day', value: (row) => row.date },
  { label: 'Reference', kind: 'text', value: (row) => row.reference },
  { label: 'Description', kind: 'text', value: (row) => row.description },
  { label: 'Amount', kind: 'money', value: (row) => row.amount },
];

/** The amounts above the books' balance add up to it. */
function rowsOf(reconciliation: BankReconciliation): FileRow[] {
  const { account, month, statement_date, is_typed, groups, advice } = reconciliation;

  const rows = [
    {
      section: 'Balance on the statement',
      date: statement_date,
      description: is_typed ? 'Typed in' : null,
      amount: reconciliation.statement_balance,
    },
    ...groups.flatMap(({ kind, items }) =>
      items.map((item) => ({ ...item, section: RECONCILING_ITEMS[kind] })),
    ),
    { section: 'Unexplained', description: advice.join(' '), amount: reconciliation.unexplained },
    {
      section: 'Balance in the books',
      date: lastDayOf(month),
      description: reconciliation.summary,
      amount: reconciliation.book_balance,
    },
  ];
  return rows.map((row) => ({ ...row, label: account.label }));
}

/** A month's reconciliation of one bank account, or of all, as a spreadsheet that is masked for `by`. */
export async function reconciliationFile(
  db: Db,
  month: Month,
  by: Pick<Caller, 'role'>,
  accountId?: string,
) {
  const rows = (await readReconciliations(db, month, { accountId })).flatMap(rowsOf);
  return { name: `bank-reconciliation-${month}`, columns: COLUMNS, rows: maskFor(by, rows) };
}
