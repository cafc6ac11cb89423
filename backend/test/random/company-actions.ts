import fc from 'fast-check';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { addDays, later } from '#common/calendar';
import { shiftMonth } from '#common/months';
import { column } from '../books.js';
import { aTenancy } from '../examples.js';
import { FIRST_DAY } from './company.js';
import { day, dollars } from './money-actions.js';
import { cents, total } from './read-books.js';

/*
 * Random steps in the company's own books. Most pick a record for which they can succeed. A list of
 * steps is taken in its order, with any other steps in between.
 */

export const index = fc.nat(30);
export const reason = 'A reason';

/** `run` gets the company, and returns whether its command was accepted. */
export const step = (name, parts, run) =>
  fc.tuple(...parts).map((values) => ({
    name,
    run: (company) => run(company, ...values),
    toString: () => `${name} ${JSON.stringify(values)}`,
  }));

/** A step for one of the records that suit it. Where none does, nothing is sent. */
export const stepOn = (name, resource, suits, parts, run) =>
  step(name, [index, ...parts], (company, at, ...values) => {
    const record = company.find(resource, at, (one) => suits(one, company));
    return record !== undefined && run(company, record, ...values);
  });

export const act = (action, resource, suits, parts = [], body?) =>
  stepOn(`${action} ${resource}`, resource, suits, parts, (company, record, ...values) =>
    company.post(
      `${resource}/${record.id}/${action}`,
      body?.(company, record, ...values) ?? { reason },
    ),
  );

const correct = (resource, suits, parts, body) =>
  stepOn(`correct ${resource}`, resource, suits, parts, (company, record, ...values) =>
    company.send('PUT', `${resource}/${record.id}`, body(company, ...values)),
  );

export const always = () => true;
export const isLive = (record) => !record.voided_on;
export const withStatus =
  (...statuses) =>
  (record) =>
    statuses.includes(record.status);

const accountAt = ({ banks }, at) => [...column(banks, 'id'), CASH_ACCOUNT_ID][at % 3];

/** In cents, by the journal. */
export const owedOn = (bill, { tables: { journal } }) =>
  0 -
  total(
    journal.filter((line) => line.account === 'payable' && line.debt_id === bill.id),
    'amount',
  );

export const isOwed = (bill, company) => owedOn(bill, company) > 0;

export async function landlordDebtAt({ admin }, at) {
  const debts = await admin.list('landlord-debts');
  debts.sort((a, b) => a.reference.localeCompare(b.reference));
  return debts[at % debts.length];
}

const isUnlinked = (entry, { tables }) =>
  isLive(entry) && !tables.bank_matches.some((match) => match.record_id === entry.id);

const overhead = fc.record({
  overhead: fc.constant(true),
  account: fc.constantFrom('office', 'salaries', 'marketing'),
  amount: dollars(1500),
});

const enterOverhead = step('enter an overhead', [overhead, day, index], (company, ...values) => {
  const [terms, date, at] = values;
  return company.post('bills', { ...terms, date, payee_id: company.pick('vendors', at).id });
});

const BILL_STEPS = [
  enterOverhead,
  [
    // It ends within 2026, so that it raises the same bills on whatever day the test runs.
    step('set up a recurring bill', [overhead, day, index], (company, terms, first_date, at) =>
      company.post('recurring-bills', {
        ...terms,
        description: 'Every month',
        payee_id: company.pick('vendors', at).id,
        first_date,
        last_date: addDays(first_date, 40),
      }),
    ),
    correct('recurring-bills', always, [dollars(900)], (_, amount) => ({
      amount,
      last_date: '2026-07-31',
    })),
  ],
  act('credit', 'bills', isOwed, [dollars(20)], (_, __, amount) => ({ amount, reason })),
  stepOn('pay from an account', 'bills', isOwed, [day, index], (company, bill, date, at) => {
    const amount = Math.ceil(owedOn(bill, company) / (1 + (at % 2))) / 100;
    const bank_account_id = accountAt(company, at);
    return company.post('payments', { bill_id: bill.id, date, amount, bank_account_id });
  }),
  ...['receipts', 'payments'].map((resource) =>
    act('change-account', resource, isUnlinked, [index], (company, _, at) => ({
      bank_account_id: accountAt(company, at),
    })),
  ),
];

const isOpen = withStatus('awaiting_approval', 'approved');

/** One time in eight it takes no care to leave out the bills that a batch has already. */
const createBatch = step('create a batch', [index, index, day], (company, first, at, date) => {
  const batched = company.tables.payment_batch_bills.filter((one) => one.is_open && at % 8 > 0);
  const suits = (bill) =>
    bill.payee_id && isOwed(bill, company) && !batched.some((one) => one.bill_id === bill.id);
  const bills = [0, 1, 2].flatMap((more) => company.find('bills', first + more, suits) ?? []);

  const bill_ids = [...new Set(column(bills, 'id'))];
  const bank_account_id = company.banks[at % 2].id;
  return company.post('payment-batches', { bill_ids, date, bank_account_id });
});

const approveBatch = act('approve', 'payment-batches', withStatus('awaiting_approval'));

export const billsOf = (batch, { tables }) =>
  tables.bills.flatMap((bill) =>
    tables.payment_batch_bills.filter(
      (one) => one.batch_id === batch.id && one.bill_id === bill.id,
    ),
  );

const markPaid = (...statuses) =>
  act('mark-paid', 'payment-batches', withStatus(...statuses), [day], (_, __, date) => ({ date }));

const removeBill = act('remove-bills', 'payment-batches', isOpen, [], (company, batch) => ({
  bill_ids: [billsOf(batch, company)[0].bill_id],
}));

const payBatchedBill = (suits) =>
  stepOn('pay a batched bill', 'payment-batches', suits, [day], (company, batch, date) => {
    const { bill_id, amount } = billsOf(batch, company).at(-1);
    return company.post('payments', { bill_id, date, amount: Math.ceil(cents(amount) / 2) / 100 });
  });

export const APPROVING = [enterOverhead, createBatch, approveBatch];

const BATCH_STEPS = [
  [
    ...APPROVING,
    markPaid('approved'),
    markPaid('approved', 'paid'),
    act('mark-unpaid', 'payment-batches', withStatus('paid')),
  ],
  [...APPROVING, correct('payment-batches', isOpen, [day], (_, date) => ({ date })), removeBill],
  [
    createBatch,
    payBatchedBill((batch) => isOpen(batch) && !batch.approved_on),
    act('cancel', 'payment-batches', isOpen),
  ],
  correct('vendors', always, [index], (_, at) => ({ banking_account_number: `101332${at}` })),
  payBatchedBill(withStatus('approved')),
];

const isHeld = (lease) => lease.security_deposit && !lease.handed_back_on;
const isDepositUnbilled = (lease, { tables }) =>
  isHeld(lease) &&
  !lease.deposit_paid_date &&
  !tables.bills.some((bill) => bill.lease_id === lease.id && bill.category === 'deposit');

const payNowOrLater = (_, __, date, leave_to_pay, amount) => ({ date, leave_to_pay, amount });
const LODGED = '2025-12-01';
const lodged = fc.option(fc.constant(LODGED), { freq: 2 });

const addHome = (terms) =>
  step('lease a home', [], (company) => company.post('properties', company.aHome(terms)));

const handBack = (suits) =>
  act('hand-back', 'property-leases', suits, [day, dollars(400)], (_, __, date, amount) => ({
    date,
    deductions: [{ description: 'Repainting', amount }],
  }));

export const receiveFromLandlord = step(
  'receive from a landlord',
  [index, day],
  async (company, at, date) => {
    const debt = await landlordDebtAt(company, at);
    if (!debt) return false;

    const money = { date, amount: Math.ceil(cents(debt.owed) / 3) / 100 };
    const bank_account_id = accountAt(company, at);
    return company.post('landlord-receipts', { debt_id: debt.id, ...money, bank_account_id });
  },
);

/** These leave a landlord with a deposit to give back. */
export const HANDING_BACK = [
  addHome({ deposit_paid_date: LODGED }),
  handBack((lease) => isHeld(lease) && lease.deposit_paid_date),
];

const LANDLORD_STEPS = [
  [
    addHome({ bill_from: '2026-02-01' }),
    act('pay-deposit', 'property-leases', isDepositUnbilled, [day, fc.boolean()], payNowOrLater),
    handBack(isHeld),
    act('void', 'hand-backs', isLive),
  ],
  [...HANDING_BACK, receiveFromLandlord, act('void', 'landlord-receipts', isLive)],
  correct('property-leases', isHeld, [dollars(1500), lodged], (_, deposit, deposit_paid_date) => ({
    security_deposit: deposit,
    deposit_paid_date,
  })),
  act(
    'pay-stamp-duty',
    'property-leases',
    (lease) => !lease.stamp_duty_bill_id,
    [day, fc.boolean(), dollars(200)],
    payNowOrLater,
  ),
];

/** `field` is the one by which other records name it. They would stop its deletion. */
function remove(resource, field) {
  const isFree = ({ id }, { tables: { invoices, receipts, bills, hand_backs } }) =>
    ![...invoices, ...receipts, ...bills, ...hand_backs].some((one) => one[field] === id);

  return stepOn(`delete ${resource}`, resource, isFree, [], async (company, { id }) => {
    const isDeleted = await company.send('DELETE', `${resource}/${id}`);
    if (isDeleted) company.deleted.push(`${resource}/${id}`);
    return isDeleted;
  });
}

const restore = step(
  'restore',
  [],
  (company) => company.deleted.length > 0 && company.post(`${company.deleted.pop()}/restore`),
);

/** No run bills it, so it can be deleted, and its deposit is in the books all the same. */
const addUnbilledHome = addHome({ deposit_paid_date: LODGED, bill_from: '2026-12-01' });

const bookAhead = step('book a room ahead', [index, fc.nat(90)], (company, at, days) => {
  const start_date = addDays('2026-09-01', days);
  const deposit = { security_deposit: 500, deposit_paid_date: LODGED };
  const terms = { start_date, end_date: addDays(start_date, 7), ...deposit };
  return company.post('tenancies', aTenancy(company.pick('rooms', at), terms));
});

const DELETION_STEPS = [
  [addUnbilledHome, remove('properties', 'property_id'), restore],
  [addUnbilledHome, remove('property-leases', 'lease_id'), restore],
  [bookAhead, remove('tenancies', 'tenancy_id'), restore],
];

const FIRST_MONTH = FIRST_DAY.slice(0, 7);
const LAST_CLOSED_MONTH = '2026-05';

const close = step('close', [fc.nat(1)], async (company, skipped) => {
  const month = shiftMonth(company.closedThrough, 1 + skipped);
  if (month > LAST_CLOSED_MONTH) return false;

  await company.admin.create(`months/${month}/close`, {});
  company.closedThrough = month;
  return true;
});

const reopen = step('reopen', [fc.nat(2)], async (company, back) => {
  if (company.closedThrough < FIRST_MONTH) return false;

  const month = later(shiftMonth(company.closedThrough, -back), FIRST_MONTH);
  await company.admin.create(`months/${month}/reopen`, { reason });
  company.closedThrough = shiftMonth(month, -1);
  return true;
});

export const COMPANY_STEPS = [
  ...BILL_STEPS,
  ...BATCH_STEPS,
  ...LANDLORD_STEPS,
  ...DELETION_STEPS,
  [close, reopen, close],
];
