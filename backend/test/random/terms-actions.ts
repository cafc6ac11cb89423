import fc from 'fast-check';
import { addDays } from '#common/calendar';
import {
  CHANGES_OF_STAY,
  day,
  dollars,
  index,
  month,
  on,
  receive,
  runRent,
  step,
  voiding,
  within,
} from './money-actions.js';

/* Random billing terms, and random changes to them between runs. */

const cycle = fc.constantFrom('calendar', 'anniversary');

/** The ends of months are where anniversaries go wrong. */
const startDay = fc.oneof(
  day,
  fc.constantFrom('2026-01-29', '2026-01-30', '2026-01-31', '2026-03-31'),
);

const terms = fc.record({
  monthly_rent: dollars(2000),
  billing_cycle: cycle,
  security_deposit: fc.option(dollars(2000), { freq: 2 }),
  bill_from: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, day),
});

export const letOnTerms = (at) =>
  step(
    'let',
    [startDay, fc.option(fc.integer({ min: 20, max: 150 }), { freq: 4 }), terms],
    (pick, start_date, days, agreed) => {
      const end = days === null ? { rolling: true } : { end_date: addDays(start_date, days) };
      const tenants = [{ contact_first_name: 'Tenant' }];
      return [
        'POST',
        'tenancies',
        { room_id: pick('rooms', at).id, tenants, start_date, ...end, ...agreed },
      ];
    },
  );

const newRent = [
  fc.nat(60),
  fc.oneof(dollars(2000), dollars(2000), fc.constant(0)),
  fc.option(fc.nat(40), { freq: 2 }),
];

const rentChanges = (resource) => [
  on(resource, 'change-rent', newRent, (one, days, monthly_rent, length) => ({
    from: within(one, days),
    monthly_rent,
    until: length === null ? null : within(one, days + length),
  })),
  on(resource, 'withdraw-rent-change', [], (one) => ({ from: one.rent_changes?.[0]?.from })),
];

/** Some discounts are larger than a month's rent, so that they carry forward. */
const chargeAmount = fc.oneof(
  dollars(200),
  dollars(200).map((amount) => -amount),
  dollars(3000).map((amount) => -amount),
);

const addCharge = step(
  'charge',
  [
    index,
    chargeAmount,
    fc.constantFrom('monthly', 'once'),
    fc.nat(50),
    fc.option(fc.nat(70), { freq: 2 }),
  ],
  (pick, at, amount, frequency, days, length) => {
    const tenancy = pick('tenancies', at);
    const start_date = within(tenancy, days - 5);
    const end_date = frequency === 'once' || length === null ? null : addDays(start_date, length);
    const charge = { tenancy_id: tenancy.id, description: 'Extra', amount, frequency };
    return ['POST', 'charges', { ...charge, start_date, end_date }];
  },
);

const corrections = fc.oneof(
  fc.record({ monthly_rent: dollars(2000) }),
  fc.record({ start_date: startDay }),
  fc.record({ end_date: day }),
  fc.record({ bill_from: fc.option(day) }),
  fc.record({ billing_cycle: cycle, period_start_day: fc.constant(null) }),
  fc.constant({ rolling: true }),
);

const STEPS = [
  runRent,
  step('bill one', [index, month], (pick, at, last) => [
    'POST',
    'rent-runs',
    { month: last, tenancy_id: pick('tenancies', at).id },
  ]),
  receive,
  ...rentChanges('tenancies'),
  ...rentChanges('property-leases'),
  addCharge,
  step('change a charge', [index, dollars(900), fc.option(day)], (pick, at, size, date) => {
    const { id, amount, frequency } = pick('charges', at);
    const changes = frequency === 'once' ? { start_date: date } : { end_date: date };
    return ['PUT', `charges/${id}`, date ? changes : { amount: Math.sign(amount) * size }];
  }),
  step('delete a charge', [index], (pick, at) => ['DELETE', `charges/${pick('charges', at).id}`]),
  step('restore a charge', [index], (pick, at) => [
    'POST',
    `charges/${pick('charges', at).id}/restore`,
  ]),
  step('correct', [index, corrections], (pick, at, changes) => [
    'PUT',
    `tenancies/${pick('tenancies', at).id}`,
    changes,
  ]),
  ...CHANGES_OF_STAY,
  on('tenancies', 'settle', [], () => ({ date: '2026-12-31' })),
  voiding('invoices'),
  step('void a run', [index], (pick, at) => [
    'POST',
    `rent-runs/${pick('invoices', at).run_id}/void`,
    { reason: 'Too early' },
  ]),
];

export const TERMS_ACTION_NAMES = STEPS.map((one) => fc.sample(one, 1)[0].name);

export const termsAction = fc.oneof(
  { arbitrary: runRent, weight: 2 },
  { arbitrary: addCharge, weight: 3 },
  ...STEPS,
);

/** Forgiven amounts stand for their days whatever the terms become, which the model does not follow. */
export const forgiveness = fc.oneof(
  on('invoices', 'credit', [dollars(900)], (_, amount) => ({ amount, reason: 'Goodwill' })),
  on('tenancies', 'write-off', [], () => ({ reason: 'Gone' })),
);
