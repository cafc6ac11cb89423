import { sql } from 'kysely';
import { Dispatcher, SYSTEM } from '#platform/eventing';
import { booksOf, column } from '../../../../test/books.js';
import { named } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';
import { ChangeSettings } from '#modules/administration';
import { RaiseDueBills, RecurringBillScheduler } from './raise.js';

const service = useService();
const books = booksOf(service);
let admin;
let amount = 100;

beforeAll(async () => {
  ({ admin } = service);
  await service.app.get(JobRunner).stop();
});

const dispatch = (command, input, context = SYSTEM, target?) =>
  service.app.get(Dispatcher).dispatch(command, input, context, target);

/** The log's time never goes back, so later commands are decided on that day too. */
const moveTo = (day) =>
  dispatch(ChangeSettings, { operator_name: day }, { ...SYSTEM, backdatedTo: `${day}T04:00:00Z` });

const newVendor = () => admin.create('vendors', named('Ven', `Dor ${amount}`));

/** Each has its own amount, so that the bills of two tests are never alike. */
const office = (more) => ({
  overhead: true,
  account: 'office',
  description: 'Office rent',
  amount: ++amount,
  ...more,
});

function withHelpers(created) {
  const filter = { recurring_bill_id: created.id };
  const bills = () => admin.list('bills', { filter, sort: ['date', 'ASC'] });
  const path = `recurring-bills/${created.id}`;

  return {
    ...created,
    path,
    bills,
    dates: async () => column(await bills(), 'date'),
    next: async () => (await admin.read(path)).next_date,
    run: () => dispatch(RaiseDueBills, {}, SYSTEM, { id: created.id }),
  };
}

const schedule = async (terms) => withHelpers(await admin.create('recurring-bills', terms));

async function messagesAbout({ id }) {
  const { items } = await admin.read('notifications');
  return column(
    items.filter(({ record }) => record.id === id),
    'message',
  );
}

async function refusalOf(request) {
  const { status, body } = await request;
  return [status, body.errors ?? body.message];
}

it('shows the bills that saving would raise, and stores nothing', async () => {
  const before = await service.eventCount();
  const terms = office({ amount: 1500, first_date: '2026-01-31', last_date: '2026-03-30' });
  const { movements } = await admin.create('recurring-bills/preview', terms);

  expect(movements.map(({ month, amount }) => [month, amount])).toEqual([
    ['2026-01', 1500],
    ['2026-02', 1500],
  ]);
  expect(await service.eventCount()).toBe(before);
});

// These come before the log's time is moved, since the job reads the real clock.
describe('the job', () => {
  const notBegun = (more) => schedule(office({ first_date: '2099-01-10', ...more }));

  it('stops for a missing account, payee or property, says so, and holds up no other', async () => {
    const code = { code: 'software', name: 'Software', type: 'cost' };
    const account = `added-accounts/${(await admin.create('added-accounts', code)).id}`;
    const vendor = await newVendor();
    const { property } = await books.newHome();
    const stopped = [
      await notBegun({ account: 'software' }),
      await notBegun({ payee_id: vendor.id }),
      await notBegun({ overhead: false, property_id: property.id }),
    ];
    const other = await notBegun({ account: 'software' });
    await admin.create(`${account}/retire`);
    await admin.create(`vendors/${vendor.id}/erase`);
    await admin.remove(`properties/${property.id}`);

    const past = { first_date: '2026-01-10', last_date: '2026-02-10' };
    for (const { path } of [...stopped, other]) await admin.correct(path, past);
    const job = service.app.get(RecurringBillScheduler);
    await job.run();

    expect(await Promise.all(stopped.map(messagesAbout))).toEqual([
      ['No bill is raised from 10 Jan 2026. Its account is retired or deleted'],
      ['No bill is raised from 10 Jan 2026. Its payee is erased'],
      ['No bill is raised from 10 Jan 2026. Its property is deleted'],
    ]);
    expect(await admin.list('bills')).toEqual([]);

    await admin.create(`${account}/reactivate`);
    await Promise.all([job.run(), job.run(), job.run()]);
    expect(await Promise.all([...stopped, other].map(({ dates }) => dates()))).toEqual([
      ['2026-01-10', '2026-02-10'],
      [],
      [],
      ['2026-01-10', '2026-02-10'],
    ]);
    expect(await messagesAbout(other)).toEqual([]);

    const before = await service.eventCount();
    await job.run();
    expect(await service.eventCount()).toBe(before);
  });

  it('asks about a property whose lease has ended, until the bill has a last date', async () => {
    const lease = { start_date: '2020-01-01', end_date: '2025-12-31', bill_from: null };
    const { property } = await books.newHome(['CMR'], lease);
    const broadband = await notBegun({ overhead: false, property_id: property.id });

    expect(await messagesAbout(broadband)).toEqual([
      "Still billed, though the property's lease ended on 31 Dec 2025",
    ]);
    await admin.correct(broadband.path, { last_date: '2099-06-30' });
    expect(await messagesAbout(broadband)).toEqual([]);
  });
});

describe('through a year', () => {
  it('raises the bills of a first date in the past, up to a limit', async () => {
    await moveTo('2040-03-30');
    const terms = office({ first_date: '2039-12-31', days_to_pay: 0 });
    const rent = await schedule(terms);
    expect(await rent.dates()).toEqual(['2039-12-31', '2040-01-31', '2040-02-29']);
    expect(rent.next_date).toBe('2040-03-31');
    expect((await rent.bills())[2]).toMatchObject({
      amount: terms.amount,
      account: 'office',
      overhead: true,
      description: 'Office rent',
      due_date: '2040-02-29',
    });
    expect(await refusalOf(admin.delete(rent.path))).toEqual([
      409,
      expect.stringContaining('has bills, so it cannot be deleted. End it instead'),
    ]);

    expect(
      await refusalOf(admin.post('recurring-bills', office({ first_date: '2038-03-01' }))),
    ).toEqual([
      400,
      { first_date: 'This would raise 25 bills at once, and the limit is 24. Start later' },
    ]);
  });

  it.each([
    [{ last_date: '2040-01-01' }, { last_date: 'Last date cannot be before the first date' }],
    [{ overhead: false }, { property_id: 'Must select a property' }],
    [{ account: null }, { account: 'Must select an account' }],
    [{ account: 'nothing' }, { account: 'The chart has no account "nothing"' }],
  ])('refuses %j', async (given, errors) => {
    const terms = office({ first_date: '2041-01-01', ...given });
    expect(await refusalOf(admin.post('recurring-bills', terms))).toEqual([400, errors]);
  });

  it('never bills a month twice, after a void or a change of day', async () => {
    const rent = await schedule(office({ first_date: '2040-03-05' }));
    await books.undo('bills', (await rent.bills())[0]);
    await admin.correct(rent.path, { first_date: '2040-01-25' });
    await rent.run();
    expect([await rent.dates(), await rent.next()]).toEqual([['2040-03-05'], '2040-04-25']);

    await moveTo('2040-04-10');
    await admin.correct(rent.path, { first_date: '2040-01-02' });
    expect(await rent.dates()).toEqual(['2040-03-05', '2040-04-02']);
  });

  it('keeps the old terms for a date that had come before an edit', async () => {
    const rent = await schedule(office({ first_date: '2040-04-11', amount: 1500 }));
    await moveTo('2040-04-11');
    await admin.correct(rent.path, { amount: 1600 });
    await moveTo('2040-05-11');
    await rent.run();

    expect(column(await rent.bills(), 'amount')).toEqual([1500, 1600]);
  });

  it('bills nothing of the time in which it was paused or ended', async () => {
    const rent = await schedule(office({ first_date: '2040-05-10' }));
    expect(await admin.create(`${rent.path}/pause`)).toMatchObject({ next_date: null });
    await moveTo('2040-07-11');
    await rent.run();
    expect(await admin.create(`${rent.path}/resume`)).toMatchObject({ next_date: '2040-08-10' });

    await admin.create(`${rent.path}/end`);
    expect((await admin.put(rent.path, { amount: 1 })).status).toBe(409);
    await moveTo('2040-09-10');
    await admin.create(`${rent.path}/resume`);
    expect(await rent.dates()).toEqual(['2040-05-10', '2040-09-10']);
  });

  it('repeats a bill without billing its month again, and keeps the 31st', async () => {
    const { property } = await books.newHome();
    const payee_id = (await newVendor()).id;
    const terms = { property_id: property.id, category: 'service', amount: 59.9, payee_id };
    const bill = await admin.create('bills', {
      ...terms,
      date: '2040-05-31',
      due_date: '2040-06-07',
    });
    const repeat = () => admin.post(`bills/${bill.id}/repeat`, { first_date: '2040-07-01' });
    const answers = await Promise.all([repeat(), repeat()]);
    expect(column(answers, 'status').sort()).toEqual([201, 409]);

    const broadband = withHelpers(answers.find(({ status }) => status === 201).body);
    expect(broadband).toMatchObject({ ...terms, account: null, days_to_pay: 7 });
    expect(await broadband.dates()).toEqual(['2040-05-31', '2040-07-31', '2040-08-31']);
    expect(broadband.next_date).toBe('2040-09-30');
  });

  it('takes a bill that was entered by hand for its own, and points out any other like it', async () => {
    const terms = office({ payee_id: (await newVendor()).id });
    const byHand = (date, more = {}) => admin.create('bills', { ...terms, date, ...more });
    const july = await byHand('2040-07-20');
    const august = await byHand('2040-08-20', { account: 'marketing' });

    const rent = await schedule({ ...terms, first_date: '2040-07-01' });
    const [, raised, september] = await rent.bills();
    expect(await rent.dates()).toEqual(['2040-07-20', '2040-08-01', '2040-09-01']);
    expect(rent.warnings).toEqual([
      `${july.bill_number} is already the bill for July 2040, so no other is raised`,
      `${august.bill_number} has the same payee and amount for August 2040`,
    ]);
    expect(await messagesAbout(august)).toEqual([
      `A recurring bill has the same payee, amount and month. Check ${raised.bill_number} before paying it`,
    ]);
    await books.undo('bills', raised);
    expect(await messagesAbout(august)).toEqual([]);

    expect((await byHand('2040-09-09')).warnings).toEqual([
      `The recurring bill ${september.bill_number} has the same payee and amount for September 2040, so this may be a duplicate`,
    ]);
    expect((await schedule({ ...terms, first_date: '2040-10-01' })).warnings).toEqual([
      `${rent.recurring_bill_number} already repeats this amount for the same payee`,
    ]);
  });

  it('takes a bill without a payee for its own only if the description is the same', async () => {
    const terms = office({ account: 'salaries', description: 'Salary, front desk' });
    await admin.create('bills', { ...terms, date: '2040-07-20', description: 'Salary, driver' });
    await admin.create('bills', { ...terms, date: '2040-08-20' });

    const salary = await schedule({ ...terms, first_date: '2040-07-01' });
    expect(await salary.dates()).toEqual(['2040-07-01', '2040-08-20', '2040-09-01']);
  });

  it('is in the reporting schema, and replays to the same tables', async () => {
    const { rows } = await sql`
      select count(*)::integer as bills from reporting.bills
      join reporting.recurring_bills on recurring_bills.id = recurring_bill_id
      where recurring_bills.amount = 59.9`.execute(service.db);

    expect(rows).toEqual([{ bills: 3 }]);
    expect((await service.verify()).differences).toEqual([]);
  });
});
