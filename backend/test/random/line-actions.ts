import fc from 'fast-check';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { partFor } from '#common/bank-parts';
import { addDays, earlier } from '#common/calendar';
import { lastDayOf, monthOf } from '#common/months';
import {
  always,
  APPROVING,
  billsOf,
  HANDING_BACK,
  index,
  isLive,
  isOwed,
  landlordDebtAt,
  owedOn,
  reason,
  receiveFromLandlord,
  step,
  stepOn,
  withStatus,
} from './company-actions.js';
import { FIRST_DAY } from './company.js';
import { signOf, unshownOf } from './reconciliation-checks.js';
import { cents, total } from './read-books.js';

/* Random statements of the company's bank accounts, and what staff decide about their lines. */

const bank = fc.nat(1);
const amount = fc.integer({ min: 100, max: 200_000 });
const signed = fc.tuple(amount, fc.constantFrom(1, -1)).map(([size, sign]) => size * sign);
const account = fc.constantFrom('bank_charges', 'salaries', 'interest_income', 'owner_funds');

const show = (company, at, moved, text = 'GIRO') =>
  company.showOnStatement(company.banks[at], text, moved);
const decide = (company, line, action, body = {}) =>
  company.post(`bank-lines/${line.id}/${action}`, body);

async function showAndMatch(company, at, moved, part) {
  return decide(company, await show(company, at, moved), 'match', { parts: [part] });
}

const isUnshown = (entry, company) => isLive(entry) && unshownOf(entry, company) !== 0;

/** The line is on either account, and shows all of the money, half of it, or it less a charge. */
export const link = (resource) =>
  stepOn(`link ${resource}`, resource, isUnshown, [bank, fc.nat(3)], (company, entry, at, way) => {
    const left = unshownOf(entry, company);
    const charge = way === 0 && Math.abs(left) > 500 ? 500 : 0;
    const moved = way === 1 ? Math.sign(left) * Math.ceil(Math.abs(left) / 2) : left - charge;
    return showAndMatch(company, at, moved, { ...partFor(entry), bank_charge: charge / 100 });
  });

export const sendBack = (resource) =>
  stepOn(`return ${resource}`, resource, isLive, [bank], (company, entry, at) =>
    showAndMatch(company, at, -signOf(entry) * cents(entry.amount), {
      ...partFor(entry),
      is_return: true,
    }),
  );

const isPayable = withStatus('approved', 'paid');

const matchBatch = stepOn(
  'match a batch',
  'payment-batches',
  isPayable,
  [bank, fc.boolean()],
  (company, batch, at, isWhole) => {
    const bills = billsOf(batch, company);
    const payee_id = isWhole ? undefined : bills[0].payee_id;
    const paid = bills.filter((one) => isWhole || one.payee_id === payee_id);
    const part = { payment_batch_id: batch.id, payee_id };
    return showAndMatch(company, at, -total(paid, 'amount'), part);
  },
);

const MATCHING = [
  stepOn('quote a reference', 'tenancies', always, [bank, amount], (company, one, at, moved) =>
    show(company, at, moved, `FAST ${one.payment_reference}`),
  ),
  stepOn('match a tenancy', 'tenancies', always, [bank, amount], (company, { id }, at, moved) =>
    showAndMatch(company, at, moved, { tenancy_id: id }),
  ),
  stepOn('match a bill', 'bills', isOwed, [bank], (company, bill, at) =>
    showAndMatch(company, at, -owedOn(bill, company), { bill_id: bill.id }),
  ),
  [...APPROVING, matchBatch, matchBatch],
  ...['receipts', 'payments'].map((resource) => [link(resource), sendBack(resource)]),
  [
    ...HANDING_BACK,
    receiveFromLandlord,
    link('landlord-receipts'),
    step("match a landlord's debt", [index, bank], async (company, debtAt, at) => {
      const debt = await landlordDebtAt(company, debtAt);
      const half = debt && Math.ceil(cents(debt.owed) / 2);
      return debt && showAndMatch(company, at, half, { landlord_debt_id: debt.id });
    }),
    sendBack('landlord-receipts'),
  ],
];

const isWaiting = (line) => line.unmatched > 0;
const isDecided = (line) => line.is_ignored || line.unmatched < Math.abs(line.amount);

const onLine = (name, suits, parts, run) => stepOn(name, 'bank-lines', suits, parts, run);

const undo = onLine('undo a line', isDecided, [], (company, line) =>
  decide(company, line, 'unmatch'),
);

const importLine = step('import a line', [bank, signed], show);

const DECIDING = [
  step('transfer between banks', [bank, signed], async (company, at, moved) => {
    const side = async (own, other, sign) =>
      decide(company, await show(company, own, sign * moved), 'transfer', {
        bank_account_id: company.banks[other].id,
      });
    return (await side(at, 1 - at, 1)) && side(1 - at, at, -1);
  }),
  ...[
    onLine('transfer one side', isWaiting, [fc.boolean()], (company, line, isCash) => {
      const other = company.banks.find(({ name }) => name !== line.bank_account);
      const bank_account_id = isCash ? CASH_ACCOUNT_ID : other.id;
      return decide(company, line, 'transfer', { bank_account_id });
    }),
    onLine('categorise', isWaiting, [account, index], (company, line, code, at) =>
      decide(company, line, 'categorise', {
        account: code,
        property_id: at % 3 === 0 ? company.find('properties', at % 2).id : undefined,
        amount: at % 4 === 0 ? Math.ceil(cents(line.unmatched) / 2) / 100 : undefined,
      }),
    ),
    onLine('ignore', isWaiting, [], (company, line) => decide(company, line, 'ignore', { reason })),
  ].map((decision) => [importLine, decision, undo]),
];

/** Staff copy these from the bank's statement, so they are true. */
const BALANCES = [
  step('set the opening balance', [bank, fc.nat(60)], async (company, at, days) => {
    const { id, money } = company.banks[at];
    const opening_date = earlier(addDays(FIRST_DAY, days), money.today);
    const opening_balance = money.balanceOn(addDays(opening_date, -1)) / 100;
    const path = `money-accounts/${id}`;
    await company.admin.create(`${path}/set-opening-balance`, { opening_date, opening_balance });

    const { groups } = await company.admin.read(`${path}/reconciliation?month=2040-12`);
    expect(groups.filter(({ kind }) => kind === 'opening_changed')).toEqual([]);
    return true;
  }),
  step('set a closing balance', [bank], (company, at) => {
    const { id, money } = company.banks[at];
    while (monthOf(money.today) <= company.closedThrough) company.wait(10);

    const month = monthOf(money.today);
    while (monthOf(money.today) === month) company.wait(1);

    const balance = money.balanceOn(lastDayOf(month)) / 100;
    return company.post(`money-accounts/${id}/set-closing-balance`, { month, balance });
  }),
];

export const LINE_STEPS = [...MATCHING, ...DECIDING, ...BALANCES];
