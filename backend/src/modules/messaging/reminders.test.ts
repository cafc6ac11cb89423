import { addDays } from '#common/calendar';
import { bankOf } from '../../../test/bank.js';
import { column } from '../../../test/books.js';
import { inDays } from '../../../test/examples.js';
import { useServiceWithMail } from '../../../test/mail.js';
import { charge, moveIn, pay } from '../../../test/portal.js';
import { setClock } from '../../../test/releases/backups/clock.js';
import { ADMIN } from '../../../test/service.js';
import { JobRunner } from '../../platform/jobs/job-runner.js';
import { DeliveryJob } from './delivery/job.js';
import { ReminderScheduler } from './reminders.js';

// S3 refuses requests from a clock that is years ahead.
const { service, mail, send } = useServiceWithMail({ s3: undefined });
const bank = bankOf(service);

let today = '2040-01-01';
let resetClock = () => undefined;

/** The clock only goes forwards, as the log's does. It is 10:00 in Singapore unless stated. */
async function pass(days, time = '02:00') {
  today = addDays(today, days);
  resetClock();
  resetClock = setClock(`${today}T${time}:00Z`);
  service.admin = await service.anonymous.signIn(ADMIN);
}

const schedule = () => service.app.get(ReminderScheduler).run();
const deliver = () => service.app.get(DeliveryJob).run(new AbortController().signal);

/** Lets days pass, runs the schedule twice at once, and returns the subjects that somebody then gets. */
async function after(days, { email }, time?) {
  await pass(days, time);
  const before = mail.to(email).length;
  await Promise.all([schedule(), schedule()]);
  await deliver();
  return column(mail.to(email).slice(before), 'subject');
}

async function owing(amount, dueIn) {
  const resident = await moveIn(service);
  await charge(service, resident.tenancy, amount, dueIn);
  return resident;
}

const arrearsOf = async ({ tenancy }) =>
  (await service.admin.list('account-arrears', { filter: { tenancy_id: tenancy.id } }))[0];

beforeAll(async () => {
  await service.app.get(JobRunner).stop();
  await pass(0);
});
afterAll(() => resetClock());

it('is off until a schedule is set, and makes up for no earlier day', async () => {
  const tenant = await owing(500, 0);
  expect(await after(1, tenant)).toEqual([]);

  await pass(1);
  const settings = {
    reminder_days_before: '3',
    reminder_days_after: '1 7;14',
    reminder_minimum: 20,
  };
  expect(await service.admin.correct('settings', settings)).toMatchObject({
    reminder_days_after: '1, 7, 14',
  });
  expect(await after(0, tenant)).toEqual([]);
  expect(await after(5, tenant)).toEqual(['Reminder: $500.00 is overdue']);
});

it('goes on each day of the schedule, in the daytime, until it is paid', async () => {
  const tenant = await owing(1200, 5);

  expect(await after(1, tenant)).toEqual([]);
  expect(await after(1, tenant, '00:30')).toEqual([]);
  expect(await after(0, tenant)).toEqual(['Reminder: $1,200.00 is due by 13 Jan 2040']);
  expect(await after(3, tenant)).toEqual([]);
  expect(await after(1, tenant)).toEqual(['Reminder: $1,200.00 is overdue']);
  expect((await arrearsOf(tenant)).last_reminder).toMatchObject({ date: today, status: 'sent' });
  expect(await after(1, tenant)).toEqual([]);

  await pay(service, tenant.tenancy, 1000);
  expect(await after(5, tenant)).toEqual(['Reminder: $200.00 is overdue']);
  await pay(service, tenant.tenancy, 200);
  expect(await after(7, tenant)).toEqual([]);
});

it('sends one for a renewed account and its several debts, however many days were missed', async () => {
  const tenant = await moveIn(service, { end_date: inDays(5) });
  await charge(service, tenant.tenancy, 100, 1, 'Keys');
  const renewal = await service.admin.create(`tenancies/${tenant.tenancy.id}/renew`, {
    end_date: inDays(300),
    monthly_rent: 1500,
  });
  await charge(service, renewal, 250.55, 8);
  await charge(service, renewal, 40, 22);
  await charge(service, renewal, 999, 60);

  expect(await after(20, tenant)).toEqual([
    expect.stringMatching(/^Reminder: \$350\.55 is overdue and \$40\.00 is due by /),
  ]);
  expect(mail.to(tenant.email)[0].text).toMatch(
    /Keys \(INV-\d+, due .*\): \$100\.00\n.*\n.*\nTotal: \$390\.55\n/,
  );
});

it('leaves out an amount that is not above the minimum', async () => {
  const [small, larger] = [await owing(20, 0), await owing(20.01, 0)];

  expect(await after(1, small)).toEqual([]);
  expect(mail.to(larger.email)).toHaveLength(1);
});

it('does not chase a debt on the day that it is entered', async () => {
  expect(await after(0, await owing(300, -7))).toEqual([]);
});

it.each([
  ['names the account', (tenancy) => `PAYNOW ${tenancy.payment_reference} PART`, 55],
  ['has only the amount', () => 'TRANSFER', 777.77],
])('waits while a bank line that %s is unmatched', async (_, textFor, amount) => {
  const tenant = await owing(777.77, 0);
  // With a receipt of the same amount in the books, the line waits for somebody to say which it is.
  if (amount === 55) await pay(service, tenant.tenancy, 55, inDays(-12));
  const {
    lines: [line],
  } = await bank.imported([[today, textFor(tenant.tenancy), amount]]);
  expect(line.status).not.toBe('matched');

  expect(await after(1, tenant)).toEqual([]);
  expect((await send('reminder', [tenant.tenancy], { again: true })).skipped).toMatchObject([
    { reason: expect.stringMatching(/^Bank line \S+ may be their payment/) },
  ]);
  await bank.act(line, 'ignore', { reason: 'Not theirs' });
  expect(await after(1, tenant)).toHaveLength(1);
});

it('waits through the day of a promise to pay, and goes on the day after', async () => {
  const tenant = await owing(600, 0);
  expect(await after(1, tenant)).toHaveLength(1);
  const promise = { tenancy_id: tenant.tenancy.id, date: inDays(3) };
  await service.admin.create('payment-promises', promise);
  expect(
    (await service.admin.post('payment-promises', { ...promise, date: inDays(365) })).status,
  ).toBe(400);

  expect(await arrearsOf(tenant)).toMatchObject({ promised_date: promise.date });
  expect(await after(3, tenant)).toEqual([]);
  const draft = await service.admin.create('messages/draft', {
    kind: 'reminder',
    entity_id: tenant.tenancy.id,
  });
  expect(draft.warning).toMatch(/^They promised to pay by/);
  expect(await after(1, tenant)).toHaveLength(1);

  await service.admin.create('payment-promises', { ...promise, date: inDays(4) });
  expect(await after(2, tenant)).toEqual([]);
});

it('is withdrawn if the tenant pays while it is queued', async () => {
  const tenant = await owing(450, 0);
  await pass(1);
  await schedule();
  await pay(service, tenant.tenancy, 450);
  await deliver();

  expect(mail.to(tenant.email)).toEqual([]);
  expect(
    await service.admin.list('messages', { filter: { tenant_id: tenant.tenant.id } }),
  ).toMatchObject([{ status: 'cancelled', reason: 'Nothing is overdue' }]);
});

it('is not queued again once staff have cancelled it, or chased by WhatsApp', async () => {
  const [cancelled, chased] = [await owing(460, 0), await owing(470, 0)];
  await pass(1);
  await service.admin.create('messages/opened', { kind: 'reminder', entity_id: chased.tenancy.id });
  await schedule();
  await service.admin.create(`messages/${(await arrearsOf(cancelled)).last_reminder.id}/cancel`);

  expect(await after(1, cancelled)).toEqual([]);
  expect(mail.to(chased.email)).toEqual([]);
  expect((await arrearsOf(chased)).last_reminder.status).toBe('opened');
});

it('makes up for no day up to a restore', async () => {
  const tenant = await owing(480, 0);
  await pass(1);
  await service.db
    .insertInto('restores')
    .values({ position: 0, restored_at: new Date().toISOString() })
    .execute();

  expect(await after(1, tenant)).toEqual([]);
  expect(await after(5, tenant)).toHaveLength(1);
});

it('can be sent by hand to all who are overdue, once a day', async () => {
  const [late, paid] = [await owing(490, -30), await owing(490, -30)];
  await pay(service, paid.tenancy, 490);
  await service.admin.create('messages/send', { kind: 'reminder' });
  await deliver();

  expect([mail.to(late.email).length, mail.to(paid.email).length]).toEqual([1, 0]);
  expect((await service.admin.create('messages/send', { kind: 'reminder' })).queued).toBe(0);
});
