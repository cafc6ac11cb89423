import { booksOf } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

it('sums up a correction of many months in one warning', async () => {
  const { property, room } = await books.newHome(['CMR'], { bill_from: '2026-01-01' });
  const tenancy = await books.letRoom({}, room);
  await books.run('2026-10');
  const correct = async (path, monthly_rent) =>
    (await service.admin.correct(path, { monthly_rent })).warnings;

  const [rent, lease] = [`tenancies/${tenancy.id}`, `property-leases/${property.lease.id}`];
  expect(await correct(rent, 1100)).toEqual(['$1,000.00 was credited for 10 months']);
  expect(await correct(rent, 1150)).toEqual(['$500.00 was charged for 10 months']);
  expect(await correct(lease, 4000)).toEqual(['$2,000.00 was credited for 10 months']);
  expect(await correct(lease, 4100)).toEqual(['$1,000.00 was raised for 10 months']);
});
