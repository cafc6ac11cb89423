import { useService } from '../../../../test/service.js';

const service = useService();

it('closes and reopens', async () => {
  await service.admin.create('months/2026-03/close');
  await service.admin.create('months/2026-02/reopen', { reason: 'A late bill' });

  expect(await service.admin.read('months/2026-03')).toMatchObject({ status: 'open' });
  expect(await service.admin.list('months', { filter: { status: 'closed' } })).toEqual([]);
  expect(await service.admin.list('invoices', { filter: { month: '2026-03' } })).toEqual([]);
});
