import { checkBalances, type BalanceRow } from './balances.js';

const row = (day, amount, more = {}) => ({ row: 1, date: `2026-${day}`, amount, ...more });
const labelled = (label, balance, day?) => ({
  row: 1,
  date: day && `2026-${day}`,
  amount: 0,
  balance,
  label,
});
const span = (opening, from, to) => ({ opening, from: `2026-${from}`, to: `2026-${to}` });

it.each<[string, BalanceRow[], object | undefined]>([
  [
    'a running balance, newest first',
    [row('03-12', 5, { balance: 115 }), row('03-03', 10, { balance: 110 })],
    span(100, '03-02', '03-12'),
  ],
  [
    'dated opening and closing rows',
    [labelled('opening', 100, '03-01'), row('03-12', 5), labelled('closing', 105, '03-31')],
    span(100, '02-28', '03-31'),
  ],
  [
    'a balance brought forward from the last day of a month',
    [labelled('opening', 100, '02-28'), row('03-12', 5, { balance: 105 })],
    span(100, '02-28', '03-12'),
  ],
  [
    'only a closing balance',
    [labelled('closing', 115), row('03-03', 10), row('03-12', 5)],
    span(100, '03-12', '03-12'),
  ],
  [
    'only an opening balance',
    [labelled('opening', 100), row('03-03', 10), row('03-12', 5)],
    span(100, '03-02', '03-02'),
  ],
  [
    'lines after its last balance',
    [row('03-03', 10, { balance: 110 }), row('03-04', 1, { balance: 111 }), row('03-12', 5)],
    span(100, '03-02', '03-11'),
  ],
  ['no balance', [row('03-03', 10)], undefined],
  [
    'balances that do not add up',
    [row('03-03', 10, { balance: 110 }), row('03-12', 5, { balance: 116 })],
    undefined,
  ],
  [
    'rows that add up in either order',
    [row('03-03', 10, { balance: 110 }), row('03-03', -10, { balance: 100 })],
    undefined,
  ],
])('finds the days for which the bank vouches, given %s', (_, rows, stated) => {
  expect(checkBalances(rows, false).stated).toEqual(stated);
});
