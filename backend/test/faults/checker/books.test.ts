import { checkBooks } from './books.js';

const tenancy = { id: 't', display_id: 'T-0001', start_date: '1950-01-20', end_date: '1950-05-20' };
const run = { kind: 'run', month: '1950-02', tenancyIds: ['t'], answer: { status: 201 } };
const invoice = (number, month) => ({
  number,
  month,
  tenancy_id: 't',
  display_id: `INV-${number}`,
  total: 5,
});

const VALID = {
  tenancies: [tenancy],
  invoices: [invoice(1, '1950-01'), invoice(2, '1950-02')],
  receipts: [{ amount: 3 }],
  bills: [{ amount: 6 }],
  payments: [{ amount: 2 }],
  journal: [
    { account: 'receivable', amount: 7 },
    { account: 'bank', amount: 1 },
    { account: 'payable', amount: -4 },
    { account: 'office', amount: 6 },
    { account: 'rent_income', amount: -10 },
  ],
};

const problemsWith = (damage) => [...checkBooks({ writes: [run] }, { ...VALID, ...damage })];

it('finds nothing wrong with correct books', () => expect(problemsWith({})).toEqual([]));

it.each([
  ['Not billed: 1950-02 of T-0001', { invoices: [invoice(1, '1950-01'), invoice(2, '1950-03')] }],
  ['Billed twice: 1950-01, on INV-3', { invoices: [...VALID.invoices, invoice(3, '1950-01')] }],
  ['The invoice numbers have a gap', { invoices: [invoice(1, '1950-01'), invoice(3, '1950-02')] }],
  ['The journal does not balance', { journal: VALID.journal.slice(0, 2) }],
  ['The journal disagrees with the invoices and receipts', { receipts: [] }],
  ['The journal disagrees with the bills and payments', { payments: [] }],
])('catches "%s"', (problem, damage) => expect(problemsWith(damage)).toContain(problem));
