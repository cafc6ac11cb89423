import { jest } from '@jest/globals';
import { dayInSingapore } from '#common/calendar';
import { daysIn, monthOf, shiftMonth } from '#common/months';
import { useService } from '../../../backend/test/service.js';
import { Entry } from './entry.js';
import { enterBusiness } from './index.js';

const service = useService();

it("enters a portfolio whose last month is reconciled but for the bank's fees", async () => {
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  const { admin, app, db } = service;
  const { id } = await db.selectFrom('staff').select('id').executeTakeFirstOrThrow();
  await enterBusiness(new Entry(app, id), 25);

  const month = shiftMonth(monthOf(dayInSingapore()), -1);
  const [account] = await admin.list('money-accounts', { filter: { is_cash: 'false' } });
  expect(
    await admin.read(`money-accounts/${account.id}/reconciliation?month=${month}`),
  ).toMatchObject({
    groups: [{ kind: 'unmatched', count: daysIn(month) - 1 }],
    unexplained: 0,
  });
  const filter = { status: 'suggested', month };
  const suggested = await admin.list('bank-lines', { filter, range: [0, 99] });
  expect(suggested).toHaveLength(daysIn(month) - 1);
  expect((await admin.read(`months/${shiftMonth(month, -1)}`)).status).toBe('closed');
  expect(await admin.read(`reports/landlord-deposits?month=${month}`)).toHaveLength(5);

  const statuses = (await admin.list('tenancies', { range: [0, 99] })).map((one) => one.status);
  expect(statuses).toEqual(expect.arrayContaining(['active', 'ended']));
  for (const resource of ['documents', 'payment-batches', 'settlements', 'enquiries']) {
    expect(await admin.list(resource)).not.toHaveLength(0);
  }
});
