import { sql } from 'kysely';
import { booksOf } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

it('is credited, not paid, once its whole bill has been credited', async () => {
  const agent = await service.admin.create('agents', { contact_first_name: 'Kumar' });
  const { id } = await service.admin.create('commissions', {
    tenancy_id: (await books.letRoom()).id,
    agent_id: agent.id,
    date: '2026-01-02',
    amount: 600,
  });
  const { bill_id } = await service.admin.create(`commissions/${id}/approve`);
  const credit = (amount) =>
    service.admin.create(`bills/${bill_id}/credit`, { amount, reason: 'Waived' });

  await credit(100);
  expect((await service.admin.read(`commissions/${id}`)).status).toBe('approved');

  await credit(500);
  const filter = { status: 'credited' };
  expect(await service.admin.list('commissions', { filter })).toMatchObject([{ id, ...filter }]);
  expect((await sql`select status from reporting.commissions`.execute(service.db)).rows).toEqual([
    filter,
  ]);
});
