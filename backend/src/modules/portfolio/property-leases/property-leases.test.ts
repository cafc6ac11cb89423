import { aProperty, inDays } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const period = (from, to) => ({ start_date: inDays(from), end_date: inDays(to), monthly_rent: 1 });

const propertyLeased = (from, to) =>
  service.admin.create('properties', aProperty({ lease: period(from, to) }));
const addLease = (property, from, to) =>
  service.admin.post('property-leases', { property_id: property.id, ...period(from, to) });

it('shows the current lease, else the next, else the last', async () => {
  const property = await propertyLeased(-900, -800);
  const shownStart = async () =>
    (await service.admin.read(`properties/${property.id}`)).lease.start_date;

  await addLease(property, -700, -1);
  expect(await shownStart()).toBe(inDays(-700));

  await addLease(property, 900, 901);
  await addLease(property, 400, 800);
  expect(await shownStart()).toBe(inDays(400));

  await addLease(property, 0, 0);
  expect(await shownStart()).toBe(inDays(0));
});

it('refuses leases that share a day, and allows one to follow another', async () => {
  const property = await propertyLeased(0, 10);

  const sharing = await addLease(property, 10, 20);
  const following = await addLease(property, 11, 20);
  const moved = await service.admin.put(`property-leases/${following.body.id}`, period(5, 20));

  expect([sharing.status, following.status, moved.status]).toEqual([409, 201, 409]);
  expect(sharing.body.message).toContain(`Lease ${property.lease.lease_id} already covers`);
});

it('says until when a property is leased, beyond its current lease', async () => {
  const property = await propertyLeased(0, 10);
  const renewal = (await addLease(property, 11, 20)).body;
  const read = () => service.admin.read(`properties/${property.id}`);
  expect(await read()).toMatchObject({
    lease: { id: property.lease.id },
    leased_until: renewal.end_date,
  });

  await service.admin.remove(`property-leases/${renewal.id}`);
  expect((await read()).leased_until).toBe(property.lease.end_date);
});

it('does not restore a lease that now overlaps another', async () => {
  const property = await propertyLeased(0, 10);
  await service.admin.remove(`property-leases/${property.lease.id}`);
  const successor = await addLease(property, 5, 15);

  const response = await service.admin.post(`property-leases/${property.lease.id}/restore`);

  expect(response.status).toBe(409);
  expect(response.body.message).toContain(successor.body.lease_id);
});

it("adds a lease through the property's form after the only lease was deleted", async () => {
  const property = await propertyLeased(0, 10);
  await service.admin.remove(`property-leases/${property.lease.id}`);
  const put = (lease) => service.admin.put(`properties/${property.id}`, { lease });

  expect((await put({ start_date: inDays(0), end_date: inDays(1) })).body.errors).toEqual({
    'lease.monthly_rent': 'Monthly rent is required',
  });
  expect((await put(period(0, 1))).body.lease).toMatchObject(period(0, 1));
});

it('shows when unpaid stamp duty is due, and stops once it is paid', async () => {
  const { lease } = await propertyLeased(30, 400);
  const dueAfter = async (changes) =>
    (await service.admin.correct(`property-leases/${lease.id}`, changes)).stamp_duty_due_date;

  expect(lease.stamp_duty_due_date).toBeNull();
  expect(await dueAfter({ stamp_duty_status: 'pending' })).toBe(inDays(44));
  expect(await dueAfter({ signed_date: inDays(0) })).toBe(inDays(14));
  expect(await dueAfter({ stamp_duty_status: 'paid' })).toBeNull();
});

it('lists the leases that expire soonest first, and ended ones last', async () => {
  const periods = [
    [-9, 30],
    [-9, 300],
    [5, 20],
    [-90, -2],
    [-90, -50],
  ];
  const ids = [];
  for (const [from, to] of periods.toReversed())
    ids.unshift((await propertyLeased(from, to)).lease.id);

  const list = await service.admin.list('property-leases', {
    filter: { id: ids },
    sort: ['status', 'ASC'],
  });

  expect(list.map(({ id }) => id)).toEqual(ids);
});
