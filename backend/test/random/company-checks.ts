import { column } from '../books.js';
import { moneyOfMonth } from '../closed-months.js';
import { owedOn } from './company-actions.js';
import { cents, total } from './read-books.js';
import { expectDifferenceExplained, FAR_MONTH } from './reconciliation-checks.js';

/* What has to hold of the company's books after any step. */

export const MONTHS = ['2026-01', '2026-02', '2026-03', '2026-04', '2026-05', '2026-06', '2026-07'];

/** Sums by key, in cents, without those that are zero. */
function sumsBy(rows, keyOf, amountOf) {
  const sums = {};
  for (const row of rows) sums[keyOf(row)] = (sums[keyOf(row)] ?? 0) + cents(amountOf(row));
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
}

const isResult = (row) => /income|cost/.test(row.account_type);
const asDebit = (row) => (/asset|cost/.test(row.account_type) ? row.amount : -row.amount);
const ACCOUNT_OF_ROW = { cash: 'bank', tenant_credit: 'receivable', paid_ahead: 'payable' };

async function expectStatementsToAgree({ admin, tables }, month) {
  const [sheet, trial, results] = await Promise.all([
    admin.read(`reports/balance-sheet?month=${month}`),
    admin.read(`reports/trial-balance?month=${month}`),
    admin.read(`reports/profit-and-loss?from=2025-12&month=${month}`),
  ]);
  const accountOf = (row) => ACCOUNT_OF_ROW[row.account] ?? row.account;
  const inSheet = (row) => (isResult(row) ? 'profit_to_date' : row.account);
  const closing = (row) => row.closing;
  const posted = tables.journal.filter((line) => line.month <= month);

  expect(sumsBy(sheet, () => 'assets less the rest', asDebit)).toEqual({});
  expect(sumsBy(sheet, accountOf, asDebit)).toEqual(sumsBy(trial, inSheet, closing));
  expect(sumsBy(results, accountOf, asDebit)).toEqual(
    sumsBy(trial.filter(isResult), accountOf, closing),
  );
  expect(sumsBy(trial, accountOf, closing)).toEqual(sumsBy(posted, accountOf, (one) => one.amount));
}

/** `before` is the company as it was before the step. */
export function expectNoBillPaidTwice(company, before) {
  const { payments, payment_batches, payment_batch_bills } = company.tables;
  const billOf = ({ bill_id }) => ({ id: bill_id });
  const earlier = new Set(column(before.tables.payments, 'id'));

  for (const { id, display_id, status } of payment_batches) {
    const bills = payment_batch_bills.filter((one) => one.batch_id === id);
    const made = payments.filter((one) => one.reference === display_id && !one.voided_on);

    for (const payment of made) {
      const bill = bills.find((one) => one.bill_id === payment.bill_id);
      expect({ status, ...bill }).toMatchObject({ status: 'paid', payment_id: payment.id });
      if (earlier.has(payment.id)) continue;
      expect(cents(payment.amount)).toBeLessThanOrEqual(owedOn(billOf(payment), before));
    }
  }

  const open = payment_batch_bills.filter((one) => one.is_open);
  for (const one of open) {
    const batched = open.filter(({ bill_id }) => bill_id === one.bill_id);
    expect(total(batched, 'amount')).toBeLessThanOrEqual(owedOn(billOf(one), company));
  }
}

const journalOf = ({ tables }, month) =>
  tables.journal
    .filter((line) => line.month === month)
    .map((line) => JSON.stringify({ ...line, description: undefined }))
    .sort();

/**
 * Makes a function that checks the journal of every closed month, and the reports of the months that
 * it is given. It keeps a month's figures when it first finds that month closed.
 */
export function checkerOf(company, seen) {
  const journals = new Map();
  const figures = new Map();

  async function checkMonth(month) {
    const [reconciliations, money] = await Promise.all([
      Promise.all(company.banks.map((bank) => expectDifferenceExplained(company, bank, month))),
      journals.has(month) && moneyOfMonth(company.service, month),
      month !== FAR_MONTH && expectStatementsToAgree(company, month),
    ]);
    for (const { groups, statement_date, is_typed } of reconciliations) {
      for (const { kind } of groups) seen.add(kind);
      if (statement_date && !is_typed) seen.add('an imported balance');
    }
    if (!money) return;

    const balances = reconciliations.map((one) => [one.statement_balance, one.book_balance]);
    if (!figures.has(month)) figures.set(month, { money, balances });
    expect({ money, balances }).toEqual(figures.get(month));
  }

  return async (months) => {
    const closed = MONTHS.filter((month) => month <= company.closedThrough);
    const justClosed = closed.filter((month) => !journals.has(month));

    for (const month of MONTHS.slice(closed.length)) {
      journals.delete(month);
      figures.delete(month);
    }
    for (const month of justClosed) journals.set(month, journalOf(company, month));
    for (const month of closed) expect(journalOf(company, month)).toEqual(journals.get(month));
    for (const month of new Set([...justClosed, ...months])) await checkMonth(month);
  };
}
