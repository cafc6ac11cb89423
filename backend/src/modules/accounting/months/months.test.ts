import { dayInSingapore } from '#common/calendar';
import { monthOf } from '#common/months';
import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { connectReader } from '../../../../test/reporting.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const monthOfBooks = (month) => service.admin.read(`months/${month}`);
const checklistOf = async (month) =>
  Object.fromEntries((await monthOfBooks(month)).checklist.map((one) => [one.check, one.count]));
const statuses = async () =>
  column(
    await service.admin.list('months', { filter: { id: ['2026-01', '2026-02', '2026-03'] } }),
    'status',
  ).reverse();

let bill;

it('lists what is left to do in a month and in the open ones before it', async () => {
  const { property, room } = await books.newHome();
  await books.letRoom({ utilities_included: 'No' }, room);
  const utilities = (home) =>
    service.admin.create('bills', {
      property_id: home.id,
      category: 'utilities',
      amount: 90,
      date: '2026-03-02',
      period_start: '2026-02-01',
      period_end: '2026-02-28',
    });
  bill = await utilities(property);
  // Nobody lives there, so it cannot be recharged.
  await utilities((await books.newHome()).property);
  await bankOf(service).imported([
    ['2026-03-31', 'UNKNOWN PAYER', 50],
    ['2026-04-01', 'ANOTHER PAYER', 60],
  ]);

  expect(await checklistOf('2026-01')).toMatchObject({
    rent_run: 1,
    utilities_recharged: 0,
    nothing_unmatched: 0,
  });
  expect(await checklistOf('2026-03')).toMatchObject({
    rent_run: 3,
    utilities_recharged: 1,
    nothing_unmatched: 1,
    bank_agreed: 1,
  });
  expect((await monthOfBooks('2026-03')).checklist[1].records).toEqual([
    { resource: 'bills', id: bill.id, display_id: bill.bill_number, label: 'Utilities' },
  ]);

  await books.run('2026-03');
  await service.admin.create(`bills/${bill.id}/recharge`);
  expect(await checklistOf('2026-03')).toMatchObject({ rent_run: 0, utilities_recharged: 0 });
  expect(await monthOfBooks('2026-02')).toMatchObject({ income: 1290, costs: 180, profit: 1110 });
});

it('closes a month with all before it, once, and keeps what was still open', async () => {
  const close = () => service.admin.post('months/2026-03/close', {}, { 'Idempotency-Key': 'k' });
  const [first, repeat] = [await close(), await close()];

  expect(first.body).toMatchObject({
    status: 'closed',
    closings: [
      {
        action: 'closed',
        by: { id: service.admin.session.user.id },
        open_items: expect.arrayContaining([{ check: 'nothing_unmatched', count: 1 }]),
      },
    ],
  });
  expect([repeat.status, repeat.body]).toEqual([200, first.body]);
  expect(await statuses()).toEqual(['closed', 'closed', 'closed']);
  expect(await monthOfBooks('2026-02')).toMatchObject({
    closings: [{ month: '2026-03' }],
    checklist: [],
  });
  expect(await service.admin.read('months/closed-through')).toEqual({ closed_through: '2026-03' });
});

it.each([
  ['2026-02/close', 409, 'February 2026 is closed already'],
  [`${monthOf(dayInSingapore())}/close`, 409, 'cannot be closed before it ends'],
  ['2026-04/reopen', 409, 'April 2026 is not closed'],
  ['2026-13/close', 400, 'written YYYY-MM'],
])('refuses %s', async (path, status, message) => {
  const answer = await service.admin.post(`months/${path}`, { reason: 'A reason' });
  expect([answer.status, JSON.stringify(answer.body)]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
});

it('reopens a month with all after it, for a reason', async () => {
  expect((await service.admin.post('months/2026-02/reopen')).body.errors).toEqual({
    reason: 'Reason is required',
  });
  await service.admin.create('months/2026-02/reopen', { reason: 'A bill was missing' });

  expect(await statuses()).toEqual(['closed', 'open', 'open']);
  expect((await monthOfBooks('2026-03')).closings).toMatchObject([
    { action: 'reopened', month: '2026-02', reason: 'A bill was missing' },
    { action: 'closed', month: '2026-03', reason: null },
  ]);
  expect((await monthOfBooks('2026-01')).closings).toHaveLength(1);

  const reader = await connectReader(service);
  const rows = await reader.read(
    "select month, status, profit, reason from reporting.months where month < '2026-03' order by 1",
  );
  await reader.close();
  expect(rows).toEqual([
    { month: '2026-01', status: 'closed', profit: '1200.00', reason: null },
    { month: '2026-02', status: 'open', profit: '1110.00', reason: 'A bill was missing' },
  ]);
});

it('says in the Audit Log who did what', async () => {
  const entries = await service.admin.list('events', { filter: { kind: 'month-closing' } });
  const { name } = service.admin.session.user;

  expect(entries.map(({ sentence }) => column(sentence, 'text').join(''))).toEqual([
    `${name} reopened month February 2026`,
    `${name} closed month March 2026`,
  ]);
});

it('lets only one of two administrators close the same month', async () => {
  const answers = await Promise.all([1, 2].map(() => service.admin.post('months/2026-02/close')));
  expect(column(answers, 'status').sort()).toEqual([200, 409]);
});
