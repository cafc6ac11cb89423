import fc from 'fast-check';
import { addDays } from '#common/calendar';

/*
 * Random steps in the books of one home. Many are refused, which must leave the books consistent
 * too.
 */

export const index = fc.nat(30);
export const dollars = (max) => fc.integer({ min: 1, max: max * 100 }).map((cents) => cents / 100);
export const day = fc.nat(150).map((days) => addDays('2026-01-01', days));
export const month = fc.integer({ min: 1, max: 6 }).map((number) => `2026-0${number}`);
const reason = 'A reason';

/** A step's `request` returns [method, path, body], given a way to pick the property's records. */
export const step = (name, parts, request) =>
  fc.tuple(...parts).map((values) => ({
    name,
    request: (pick) => request(pick, ...values),
    toString: () => `${name} ${JSON.stringify(values)}`,
  }));

/** An action on one of the records of a resource. `body` also gets that record. */
export const on = (resource, action, parts, body) =>
  step(`${action} ${resource}`, [index, ...parts], (pick, at, ...values) => {
    const record = pick(resource, at);
    return ['POST', `${resource}/${record.id}/${action}`, body(record, ...values, pick)];
  });

export const voiding = (resource) => on(resource, 'void', [], () => ({ reason }));

const terms = fc.record({
  monthly_rent: dollars(2000),
  security_deposit: fc.option(dollars(2000)),
  deposit_paid_date: fc.option(fc.constant('2025-12-01'), { freq: 2 }),
  payment_day: fc.option(fc.integer({ min: 1, max: 31 })),
  utility_cap: fc.option(dollars(60)),
  minor_repair_cap: fc.option(dollars(150)),
  bill_from: fc.option(day, { freq: 2 }),
});

export const letRoom = step('let', [index, day, fc.nat(120), terms], (pick, ...values) => {
  const [at, start_date, days, agreed] = values;
  const period = { start_date, end_date: addDays(start_date, days) };
  const tenants = [{ contact_first_name: 'Tenant' }];
  return ['POST', 'tenancies', { room_id: pick('rooms', at).id, tenants, ...period, ...agreed }];
});

export const runRent = step('run', [month], (_, last) => ['POST', 'rent-runs', { month: last }]);

export const receive = step('receive', [index, day, dollars(3000)], (pick, at, date, amount) => [
  'POST',
  'receipts',
  { tenancy_id: pick('tenancies', at).id, date, amount },
]);

const corrections = fc.oneof(
  fc.record({ monthly_rent: dollars(2000) }),
  fc.record({ start_date: day }),
  fc.record({ end_date: day }),
  fc.record({ bill_from: fc.option(day) }),
);

export const within = ({ start_date }, days) => addDays(start_date ?? '2026-01-01', days);
const after = ({ end_date }, days) => addDays(end_date ?? '2026-01-01', days);

/** A step picked blindly would nearly always be refused. */
function lastStepOf(tenancy, isRenewal) {
  if (tenancy.cancelled_on) return 'cancellation';
  if (tenancy.move_out_date) return 'move_out';
  if (tenancy.termination_requested_date) return 'notice';
  return isRenewal ? 'renewal' : 'room_change';
}

/** These change a stay and what it is billed, and move no money at the bank. */
export const CHANGES_OF_STAY = [
  on('tenancies', 'end', [fc.nat(40)], (one, days) => ({ move_out_date: within(one, days) })),
  on('tenancies', 'renew', [dollars(2000), dollars(2500)], (one, monthly_rent, deposit) => ({
    end_date: after(one, 45),
    monthly_rent,
    security_deposit: deposit,
  })),
  on('tenancies', 'change-room', [index, fc.nat(30)], (one, at, days, pick) => ({
    room_id: pick('rooms', at).id,
    move_date: within(one, days),
  })),
  on('tenancies', 'notice', [fc.nat(60)], (one, days) => ({
    notice_date: within(one, 0),
    move_out_date: within(one, days),
  })),
  on('tenancies', 'cancel', [], () => ({ reason })),
  on('tenancies', 'undo', [fc.boolean()], (one, isRenewal) => ({
    step: lastStepOf(one, isRenewal),
  })),
];

/** They come twice as often, since a payment needs a bill, and voiding one needs a payment. */
const BILL_STEPS = [
  step('utilities', [dollars(900), day, fc.nat(45)], (pick, amount, date, days) => {
    const period = { period_start: date, period_end: addDays(date, days) };
    const { property_id } = pick('rooms', 0);
    return ['POST', 'bills', { property_id, category: 'utilities', date, amount, ...period }];
  }),
  step('pay', [index, day, dollars(200)], (pick, at, date, amount) => [
    'POST',
    'payments',
    { bill_id: pick('bills', at).id, date, amount },
  ]),
];

/** They come twice as often, since voiding a cost needs one. */
const COST_STEPS = [
  on('maintenance', 'cost', [day, dollars(900), index], (_, date, amount, at, pick) => ({
    date,
    amount,
    tenancy_id: pick('tenancies', at).id,
  })),
  on('maintenance', 'void-cost', [], () => ({ reason })),
];

const OCCASIONAL = [
  ...COST_STEPS,
  step('correct the lease', [dollars(300)], (pick, rent) => [
    'PUT',
    `property-leases/${pick('property-leases', 0).id}`,
    { monthly_rent: Math.ceil(rent) },
  ]),
  letRoom,
  ...CHANGES_OF_STAY,
  on('tenancies', 'refund', [day, dollars(300)], (_, date, amount) => ({ date, amount })),
  step('correct', [index, corrections], (pick, at, changes) => [
    'PUT',
    `tenancies/${pick('tenancies', at).id}`,
    changes,
  ]),
  ...BILL_STEPS,
  on('tenancies', 'settle', [fc.array(dollars(900), { maxLength: 2 })], (one, amounts) => ({
    date: after(one, 2),
    deductions: amounts.map((amount) => ({ description: 'Damage', amount })),
  })),
  on('tenancies', 'opening-balance', [dollars(900), fc.boolean()], (_, amount, isOwed) => ({
    amount: isOwed ? amount : -amount,
  })),
  on('tenancies', 'change-deposit', [dollars(2000), fc.boolean()], (_, deposit, isOwed) => ({
    security_deposit: deposit,
    excess_deposit: isOwed ? 'owed_back' : 'correction',
    reason: 'Agreed anew',
  })),
  on('tenancies', 'write-off', [fc.boolean()], (_, whole_account) => ({ reason, whole_account })),
  on('invoices', 'credit', [dollars(300)], (_, amount) => ({ amount, reason })),
  step('void a run', [index], (pick, at) => [
    'POST',
    `rent-runs/${pick('invoices', at).run_id}/void`,
    { reason },
  ]),
  step('recharge', [index], (pick, at) => [
    'POST',
    `bills/${pick('bills', at, 'utilities').id}/recharge`,
    {},
  ]),
  ...['invoices', 'receipts', 'adjustments', 'settlements', 'bills', 'payments'].map(voiding),
];

export const ACTION_NAMES = [runRent, receive, ...OCCASIONAL].map(
  (one) => fc.sample(one, 1)[0].name,
);

export const moneyAction = fc.oneof(
  { arbitrary: runRent, weight: 2 },
  { arbitrary: receive, weight: 3 },
  ...OCCASIONAL,
  ...BILL_STEPS,
  ...COST_STEPS,
);
