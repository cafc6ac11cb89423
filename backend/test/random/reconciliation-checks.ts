import { lastDayOf } from '#common/months';
import { cents, total } from './read-books.js';

/*
 * A reconciliation's items could add up and still be invented. So the bank's balance comes from the
 * model, and the items are worked out again from the lines, the receipts and the payments.
 */

/** By then every entry counts, so nothing is a matter of timing. */
export const FAR_MONTH = '2040-12';

export const signOf = (entry) => (entry.resource === 'payments' ? -1 : 1);

/** The cents of a receipt or a payment that no line shows. Money that was returned did move first. */
export function unshownOf(entry, { tables }) {
  if (entry.voided_on && !entry.is_returned) return 0;

  const links = tables.bank_matches.filter((one) => one.record_id === entry.id && !one.is_return);
  return signOf(entry) * (cents(entry.amount) - total(links, 'covered')) || 0;
}

const item = (kind, reference, amount) => `${reference} ${kind} ${amount}`;

function waitingLines({ tables }, { name }, from, to) {
  return tables.bank_lines
    .filter((line) => line.bank_account === name && line.date >= from && line.date <= to)
    .filter((line) => line.unmatched !== 0)
    .map(({ is_ignored, display_id, amount, unmatched }) =>
      item(is_ignored ? 'ignored' : 'unmatched', display_id, -Math.sign(amount) * cents(unmatched)),
    );
}

function onNoStatement(company, { id }, from) {
  const { receipts, payments, landlord_receipts, booking_fees, bank_lines: lines } = company.tables;
  const entries = [...receipts, ...payments, ...landlord_receipts, ...booking_fees]
    .filter((entry) => (entry.bank_account_id ?? company.banks[0].id) === id)
    .map((entry) => [entry, unshownOf(entry, company)]);
  const transfers = lines
    .filter((line) => line.transfer_account_id === id && !line.paired_line_id)
    .filter((line) => !lines.some((other) => other.paired_line_id === line.id))
    .map((line) => [line, -Math.sign(line.amount) * cents(line.transfer_amount)]);

  return [...entries, ...transfers]
    .filter(([{ date }, amount]) => date >= from && amount !== 0)
    .map(([{ display_id }, amount]) => item('not_on_statement', display_id, amount));
}

/** Returns the reconciliation. */
export async function expectDifferenceExplained(company, bank, month) {
  const { admin, tables, banks } = company;
  const shown = await admin.read(`money-accounts/${bank.id}/reconciliation?month=${month}`);
  const { opening_date } = tables.bank_accounts.find(({ id }) => id === bank.id);

  const posted = tables.journal.filter(
    (line) =>
      line.account === 'bank' &&
      (line.bank_account_id ?? banks[0].id) === bank.id &&
      line.month <= month,
  );
  const cutoff = shown.statement_date ?? lastDayOf(month);
  const [inBooks, atBank] = [total(posted, 'amount'), bank.money.balanceOn(cutoff)];

  expect(cents(shown.book_balance)).toBe(inBooks);
  if (shown.statement_date) expect(cents(shown.statement_balance)).toBe(atBank);
  if (opening_date > cutoff) return shown;

  const items = shown.groups.flatMap(({ kind, items: own }) =>
    own.map((one) => ({ kind, ...one })),
  );
  expect(total(items, 'amount')).toBe(inBooks - atBank);
  expect(total(shown.groups, 'total')).toBe(inBooks - atBank);
  expect(shown.unexplained).toBe(shown.statement_date ? 0 : null);

  const isFar = month === FAR_MONTH;
  const listed = items
    .filter(({ kind }) => (isFar ? kind !== 'opening_changed' : /unmatched|ignored/.test(kind)))
    .map(({ kind, reference, amount }) => item(kind, reference, cents(amount)));
  const expected = [
    ...waitingLines(company, bank, opening_date, cutoff),
    ...(isFar ? onNoStatement(company, bank, opening_date) : []),
  ];
  expect(listed.sort()).toEqual(expected.sort());
  return shown;
}
