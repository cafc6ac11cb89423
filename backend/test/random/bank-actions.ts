import fc from 'fast-check';
import { addDays } from '#common/calendar';

/* Random movements of real money, and what the office does about them. */

const index = fc.nat(30);
const tens = fc.integer({ min: 20, max: 300 });
const quoting = fc.constantFrom('reference', 'reference', 'reference', 'name', 'nothing');

/** `run` gets a context: the bank model, the reconciler, the API and a way to pick records. */
const step = (name, parts, run) =>
  fc.tuple(fc.nat(3), ...parts).map(([days, ...values]) => ({
    name,
    run(context) {
      context.money.wait(days);
      return run(context, ...values);
    },
    toString: () => `${name} ${JSON.stringify(values)}`,
  }));

/** No two movements have one amount, unless a step means them to. */
const centsOf = ({ money }, tensOfDollars) => tensOfDollars * 1000 + money.lines.length * 2 + 2;

const textFor = (tenancy, quotes) =>
  ({ reference: `FAST ${tenancy.payment_reference}`, name: 'FAST TENANT', nothing: 'FAST' })[
    quotes
  ];

async function enter({ admin, money }, tenancy, cents, more = {}) {
  const fields = { tenancy_id: tenancy.id, date: money.today, amount: cents / 100, ...more };
  return { resource: 'receipts', ...(await admin.create('receipts', fields)) };
}

function transfer({ money }, tenancy, quotes, cents, truth = {}) {
  const reference = tenancy.payment_reference;
  money.pay(reference, cents + (truth.charge ?? 0));
  return money.post(textFor(tenancy, quotes), cents, { target: tenancy, reference, ...truth });
}

/** The ways in which a payment reaches the bank, and in which staff enter it meanwhile. */
const PAYMENTS = {
  'not entered': (context, pay, cents) => pay(cents),

  'paid twice'(context, pay, cents) {
    pay(cents);
    pay(cents);
  },

  async entered(context, pay, cents, tenancy) {
    pay(cents, { entered: [await enter(context, tenancy, cents)] });
  },

  async 'entered on another day'(context, pay, cents, tenancy) {
    const date = addDays(context.money.today, -11);
    pay(cents, { entered: [await enter(context, tenancy, cents, { date })] });
  },

  async 'entered as two'(context, pay, cents, tenancy) {
    const half = () => enter(context, tenancy, cents / 2);
    pay(cents, { entered: [await half(), await half()] });
  },

  async 'sent as two'(context, pay, cents, tenancy) {
    const truth = { entered: [await enter(context, tenancy, cents)], isPart: true };
    pay(cents - 7001, truth);
    pay(7001, truth);
  },

  async 'short by a charge'(context, pay, cents, tenancy) {
    pay(cents - 500, { entered: [await enter(context, tenancy, cents)], charge: 500 });
  },

  async 'half in cash'(context, pay, cents, tenancy) {
    const entered = [await enter(context, tenancy, cents, { payment_method: 'Cash' })];
    context.money.pay(tenancy.payment_reference, cents);
    pay(cents);

    const isBanked = cents % 4 === 0;
    if (isBanked) context.money.post('CASH DEPOSIT', cents, { target: tenancy, entered });
    else context.money.cashInHand += cents;
  },

  /** Staff void their receipt if they are told that the statement has made one already. */
  async 'entered after its statement'(context, pay, cents, tenancy) {
    const line = pay(cents);
    await context.reconciler.importStatement(0, false);

    const receipt = await enter(context, tenancy, cents, { date: line.date });
    if (!receipt.warnings?.some((warning) => /already/.test(warning))) line.entered.push(receipt);
    else await context.admin.create(`receipts/${receipt.id}/void`, { reason: 'Entered twice' });
  },
};

const payments = Object.entries(PAYMENTS).map(([name, way]) =>
  step(name, [index, quoting, tens], async (context, at, quotes, amount) => {
    const tenancy = context.pick('tenancies', at);
    const pay = (cents, truth) => transfer(context, tenancy, quotes, cents, truth);
    await way(context, pay, centsOf(context, amount), tenancy);
    return true;
  }),
);

const bounce = step('bounce', [index, fc.constantFrom(0, 4000)], ({ money }, at, charge) => {
  const whole = money.lines.filter((line) => line.reference && !line.isPart && !line.hasBounced);
  const line = whole.at(-1 - (at % 3));
  if (!line) return false;

  line.hasBounced = true;
  money.sendBack(line.reference, line.cents + line.charge);
  money.bankCharges -= line.charge;
  const truth = { target: line.target, returns: line, charge };
  return money.post(`RETURN ${line.reference}`, -line.cents - charge, truth);
});

const refund = step(
  'refund',
  [index, fc.boolean(), fc.boolean()],
  async (context, at, isEntered, bounces) => {
    const { admin, money } = context;
    const { id, payment_reference } = context.pick('tenancies', at);
    const cents = centsOf(context, 4);
    const fields = { date: money.today, amount: cents / 100 };

    const { status, body: bill } = await admin.post(`tenancies/${id}/refund`, fields);
    expect([201, 409]).toContain(status);
    if (status === 409) return false;

    const payment = isEntered && (await admin.create('payments', { bill_id: bill.id, ...fields }));
    const target = { resource: 'bills', id: bill.id };
    const entered = payment ? [{ resource: 'payments', id: payment.id }] : [];
    const sent = money.post(`REFUND ${payment_reference}`, -cents, { target, entered });
    if (!bounces) return true;

    money.wait(1);
    money.refundsDue += cents;
    return money.post(`FAST ${payment_reference}`, cents, { target, returns: sent });
  },
);

const importing = step('import', [fc.nat(20), fc.boolean()], async ({ reconciler }, ...how) => {
  await reconciler.importStatement(...how);
  return true;
});

const reconciling = step('reconcile', [], async ({ reconciler }) => {
  await reconciler.reconcile();
  return true;
});

/** A line whose money was returned since is refused, until that return is undone. */
const undoing = step('undo a line', [index], async ({ admin, reconciler }, at) => {
  const matched = (await reconciler.storedLines()).filter((line) => line.matches.length > 0);
  const line = matched[at % matched.length];
  if (!line) return false;

  const { status, body } = await admin.post(`bank-lines/${line.id}/unmatch`, {});
  if (status >= 300) expect(body.message).toMatch(/^This money was returned on/);
  return status < 300;
});

export const KINDS_OF_BANK_ACTION = payments.length + 5;

export const bankAction = fc.oneof(
  ...payments,
  { arbitrary: bounce, weight: 2 },
  { arbitrary: refund, weight: 3 },
  { arbitrary: importing, weight: 3 },
  { arbitrary: reconciling, weight: 2 },
  { arbitrary: undoing, weight: 2 },
);
