import { jest } from '@jest/globals';
import { dayInSingapore } from '#common/calendar';
import { monthOf, shiftMonth } from '#common/months';
import { useService } from '../../backend/test/service.js';
import { Portfolio } from './portfolio.js';

const service = useService();

it("enters a portfolio whose last month is reconciled but for the bank's fees", async () => {
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  const { admin, app, db } = service;
  const { id } = await db.selectFrom('staff').select('id').executeTakeFirstOrThrow();
  await new Portfolio(app, { actor: { id, role: 'admin' } }).enter(5);

  const month = shiftMonth(monthOf(dayInSingapore()), -1);
  const [account] = await admin.list('money-accounts', { filter: { is_cash: 'false' } });
  expect(
    await admin.read(`money-accounts/${account.id}/reconciliation?month=${month}`),
  ).toMatchObject({
    groups: [{ kind: 'unmatched', count: 24 }],
    unexplained: 0,
  });
  const filter = { status: 'suggested' };
  expect(await admin.list('bank-lines', { filter, range: [0, 99] })).toHaveLength(24);
  expect((await admin.read(`months/${shiftMonth(month, -1)}`)).status).toBe('closed');
  expect(await admin.read(`reports/landlord-deposits?month=${month}`)).toHaveLength(1);
});
