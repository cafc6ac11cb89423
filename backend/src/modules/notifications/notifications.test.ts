import { addDays, dayInSingapore, formatDay } from '#common/calendar';
import { aProperty, aRoom } from '../../../test/examples.js';
import { useService } from '../../../test/service.js';

const service = useService();

const day = (fromToday) => addDays(dayInSingapore(), fromToday);
const period = (start, end) => ({ start_date: day(start), end_date: day(end), monthly_rent: 1500 });

const leased = (lease) => service.admin.create('properties', aProperty({ lease }));

async function vacantRoom() {
  const property = await leased(period(-900, 900));
  return service.admin.create('rooms', aRoom(property, { room_number: 'CMR01' }));
}

async function letRoom(terms, tenant = { contact_first_name: 'Arjun' }) {
  const { id } = await vacantRoom();
  return service.admin.create('tenancies', { room_id: id, tenants: [tenant], ...terms });
}

async function about({ id }) {
  const { items } = await service.admin.read('notifications');
  return items.filter(({ record }) => record.id === id);
}

it.each([
  [-1, 0],
  [0, 1],
  [60, 1],
  [61, 0],
])(
  'a lease or tenancy that ends %i days from today has %i notifications',
  async (end, expected) => {
    const { lease } = await leased(period(-400, end));
    const tenancy = await letRoom(period(-400, end));

    expect(await about(lease)).toHaveLength(expected);
    expect(await about(tenancy)).toHaveLength(expected);
  },
);

it('does not notify of a property lease while another lease follows it', async () => {
  const { id, lease } = await leased(period(-400, 10));
  const next = await service.admin.create('property-leases', {
    property_id: id,
    ...period(11, 400),
  });
  expect(await about(lease)).toEqual([]);

  await service.admin.remove(`property-leases/${next.id}`);
  expect(await about(lease)).toMatchObject([
    { subject: 'Marina Court', message: `Property lease expires on ${formatDay(day(10))}` },
  ]);
});

it("does not notify of a tenancy whose main tenant has a later one, unlike another tenant's booking", async () => {
  const tenancy = await letRoom(period(-400, 10));
  await service.admin.create('tenancies', {
    room_id: tenancy.room_id,
    tenants: [{ contact_first_name: 'Stranger' }],
    ...period(11, 400),
  });
  expect(await about(tenancy)).toMatchObject([{ subject: 'CMR01, Marina Court', overdue: false }]);

  await letRoom(period(8, 400), { tenant_id: tenancy.tenants[0].id });
  expect(await about(tenancy)).toEqual([]);
});

it.each([
  ['current', period(-100, 300), -1, 60, ['Visa expired', 'Student pass expires']],
  ['current', period(-100, 300), 61, 61, []],
  ['former', period(-300, -1), -1, 60, []],
  ['future', period(1, 300), -1, 60, ['Visa expired', 'Student pass expires']],
])('notifies of the passes of a %s tenant (%#)', async (_, terms, visa, pass, expected) => {
  const [tenant] = (await letRoom(terms)).tenants;
  await service.admin.correct(`tenants/${tenant.id}`, {
    visa_expiry_date: day(visa),
    student_pass_expiry_date: day(pass),
  });

  expect((await about(tenant)).map(({ message }) => message.split(' on ')[0])).toEqual(expected);
});

it('notifies of stamp duty until it is paid', async () => {
  const duty = { signed_date: day(-15), stamp_duty_status: 'pending' };
  const { lease } = await leased({ ...period(0, 400), ...duty });
  expect(await about(lease)).toMatchObject([
    { kind: 'stamp_duty_due', due_date: day(-1), overdue: true },
  ]);

  await service.admin.correct(`property-leases/${lease.id}`, { stamp_duty_status: 'paid' });
  expect(await about(lease)).toEqual([]);
});

it('notifies of a tenancy until its terms are entered', async () => {
  const room = await vacantRoom();
  await service.admin.create('tenants', {
    contact_title: 'Ms',
    contact_first_name: 'Siti',
    contact_id_type: 'NRIC',
    contact_id_number: 'S1234567D',
    personal_email: 'siti@example.com',
    personal_phone: '91234567',
    room_ids: [room.id],
  });
  const [tenancy] = await service.admin.list('tenancies', { filter: { room_id: room.id } });
  expect(await about(tenancy)).toMatchObject([{ kind: 'tenancy_without_terms', due_date: null }]);

  await service.admin.correct(`tenancies/${tenancy.id}`, period(0, 400));
  expect(await about(tenancy)).toEqual([]);
});

it('counts the notifications, and puts an expired visa first and a distant expiry last', async () => {
  const { total, items } = await service.admin.read('notifications');
  const days = items.map(({ due_date }) => due_date);

  expect(total).toBe(items.length);
  expect([items[0].kind, days[0], days.at(-1)]).toEqual(['visa_expiry', day(-1), day(60)]);
});
