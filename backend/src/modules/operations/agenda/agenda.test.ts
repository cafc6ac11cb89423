import { sql } from 'kysely';
import { calendarSources } from '#modules/operations';
import { propertyRecord } from '#modules/portfolio';
import {
  aProperty,
  aTenancy,
  homeWithRooms,
  inDays,
  named,
  termsFor,
} from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();

let home;
beforeAll(async () => {
  home = await homeWithRooms(service.admin, Array(6).fill('CMR'));
});

async function colleague(role) {
  const client = await service.signInAs(role);
  return Object.assign(client, { id: client.session.user.id });
}

const add = (resource, title, fields = {}) =>
  service.admin.create(resource, {
    title,
    ...(resource !== 'tasks' && { property_id: home.property.id }),
    ...fields,
  });

const titleOf = ({ work, notification }) => work?.title ?? notification.kind;
const titlesIn = ({ groups }) =>
  Object.fromEntries(groups.map(({ name, items }) => [name, items.map(titleOf)]));

async function agendaOf(client, query = '') {
  const [section] = (await client.read(`agenda?${query}`)).sections;
  return section ? titlesIn(section) : {};
}

async function unassigned() {
  const [section] = (await service.admin.read('agenda?owner=unassigned&limit=100')).sections;
  return section?.groups.flatMap(({ items }) => items) ?? [];
}

const letRoom = (index, from, to) =>
  service.admin.create('tenancies', aTenancy(home.rooms[index], termsFor(from, to)));

describe('the agenda', () => {
  it('groups open work by its day, and loses nothing that is later or has no day', async () => {
    const me = await colleague('staff');
    const mine = { assignee_id: me.id };
    await add('tasks', 'Long overdue', { ...mine, due_date: inDays(-9) });
    await add('tickets', 'Urgent', { ...mine, due_date: inDays(-1), priority: 'urgent' });
    const today = { ...mine, scheduled_date: inDays(0) };
    await add('maintenance', 'Afternoon', { ...today, scheduled_time: '14:00' });
    await add('maintenance', 'Morning', { ...today, scheduled_time: '09:00' });
    await add('tasks', 'Day 7', { ...mine, due_date: inDays(7) });
    await add('tasks', 'Day 1', { ...mine, due_date: inDays(1) });
    await add('tasks', 'Day 8', { ...mine, due_date: inDays(8) });
    await add('tickets', 'Low', { ...mine, priority: 'low' });
    await add('tasks', 'Some day', mine);
    await me.create(`tasks/${(await add('tasks', 'Done', mine)).id}/complete`);
    await me.remove(`tasks/${(await add('tasks', 'Deleted', mine)).id}`);

    expect(await agendaOf(me)).toEqual({
      overdue: ['Urgent', 'Long overdue'],
      today: ['Morning', 'Afternoon'],
      week: ['Day 1', 'Day 7'],
      undated: ['Some day'],
      later: ['Day 8', 'Low'],
    });
    const { sections } = await service.admin.read(
      `agenda?owner=${me.id}&group=week&offset=1&limit=1`,
    );
    expect(sections).toMatchObject([
      { groups: [{ name: 'week', total: 2, items: [{ work: { title: 'Day 7' } }] }] },
    ]);
  });

  it("shows the unassigned first, and a vendor's job under the vendor", async () => {
    const vendor = await service.admin.create('vendors', named('Cool', 'Air'));
    await add('maintenance', 'Service', { vendor_id: vendor.id, scheduled_date: inDays(0) });
    await add('maintenance', 'For nobody');
    const { sections } = await service.admin.read('agenda?owner=everybody');

    expect([sections[0].owner, titlesIn(sections[0])]).toEqual([null, { undated: ['For nobody'] }]);
    expect(sections.at(-1).owner).toEqual({ id: vendor.id, name: 'Cool Air', is_vendor: true });
    expect(titlesIn(sections.at(-1))).toEqual({ today: ['Service'] });
  });

  it.each([
    ['deactivated', (path) => service.admin.create(`${path}/deactivate`)],
    ['deleted', (path) => service.admin.remove(path)],
    ['made a viewer', (path) => service.admin.correct(path, { role: 'viewer' })],
  ])('asks for a new owner for the work of a colleague who is %s', async (title, leave) => {
    const { id } = await colleague('staff');
    await add('tasks', title, { assignee_id: id });
    await leave(`staff/${id}`);

    expect((await unassigned()).find((item) => titleOf(item) === title)).toMatchObject({
      needs_new_owner: true,
      work: { assignee: { id } },
    });
  });

  it('gives the role field its own work with the address, and nothing else', async () => {
    const [handyman, other] = [await colleague('field'), await colleague('field')];
    const tenancy = await letRoom(0, -100, 300);
    const ticket = await add('tickets', 'Secret', { priority: 'urgent', tenancy_id: tenancy.id });
    await add('tickets', 'Secret too', { priority: 'urgent' });
    await add('maintenance', 'Fix', { ticket_id: ticket.id, assignee_id: handyman.id });
    const about = { entity_type: 'tenant', entity_id: tenancy.tenants[0].id };
    await add('tasks', 'Key', { ...about, assignee_id: handyman.id });
    await add('tasks', 'Secret task', { assignee_id: other.id });

    const agenda = await handyman.read('agenda');
    // An urgent ticket's job does not wait for a date.
    expect(titlesIn(agenda.sections[0])).toEqual({ today: ['Fix'], undated: ['Key'] });
    expect(agenda.sections[0].groups.map(({ items }) => items[0].work)).toMatchObject([
      {
        title: 'Fix',
        available_actions: ['start', 'complete'],
        property: { property_street_address: home.property.property_street_address },
      },
      { title: 'Key', subject: null },
    ]);
    expect(JSON.stringify(agenda)).not.toContain('Secret');
    for (const owner of ['everybody', 'unassigned', other.id]) {
      expect((await handyman.get(`agenda?owner=${owner}`)).status).toBe(403);
    }
  });

  it('hides a task about a record that the caller may not see', async () => {
    const me = await colleague('operations');
    await add('tasks', 'Review access', { entity_type: 'staff', entity_id: me.id });

    expect((await unassigned()).map(titleOf)).toContain('Review access');
    expect(JSON.stringify(await me.read('agenda?owner=everybody'))).not.toContain('Review access');
  });

  it('tells the whole office of an urgent ticket until somebody takes it', async () => {
    const me = await colleague('operations');
    const ticket = await add('tickets', 'Flood', { priority: 'urgent' });
    const urgent = async () => (await me.read('agenda')).urgent.items.map(titleOf);
    const notice = (await me.read('notifications')).items.find(
      ({ record }) => record.id === ticket.id,
    );

    expect(await urgent()).toContain('Flood');
    expect(notice).toMatchObject({ kind: 'urgent_ticket', importance: 100 });
    expect((await me.post(`notifications/${notice.id}/snooze`, { until: inDays(1) })).status).toBe(
      409,
    );

    await me.correct(`tickets/${ticket.id}`, { assignee_id: me.id });
    expect(await urgent()).not.toContain('Flood');
  });

  it.each([
    'agenda?owner=somebody',
    'agenda?group=never',
    'agenda?limit=101',
    'agenda?offset=-1',
    'agenda?offset=x',
    'agenda?owner=everybody&limit=11',
    'calendar',
    'calendar?from=2027-01-02&to=2027-01-01',
    'calendar?from=2027-01-01&to=2027-12-31',
  ])('refuses %s', async (path) => {
    expect((await service.admin.get(path)).status).toBe(400);
  });
});

describe('notifications', () => {
  const invoice = (tenancy, amount, daysAgo) =>
    service.admin.create('invoices', {
      tenancy_id: tenancy.id,
      date: inDays(-daysAgo),
      due_date: inDays(-daysAgo),
      lines: [{ description: 'Rent', amount }],
    });

  async function about({ id }, list = 'items') {
    return (await service.admin.read('notifications'))[list].find(({ record }) => record.id === id);
  }

  it('ranks a large debt above a task, and keeps a trifle out of the way', async () => {
    const me = await colleague('staff');
    const [large, trifle] = [await letRoom(1, -100, 300), await letRoom(2, -100, 300)];
    await invoice(trifle, 0.46, 80);
    await invoice(large, 3460, 2);
    await add('tasks', 'Task', { assignee_id: me.id, due_date: inDays(-30) });

    const { items, minor_total } = await me.read('notifications');
    const debts = items.filter(({ kind }) => kind === 'rent_overdue');
    expect(debts).toMatchObject([
      { amount: 3460, is_minor: false },
      { amount: 0.46, is_minor: true },
    ]);
    expect(minor_total).toBe(1);

    for (const { id } of debts)
      await me.create(`notifications/${id}/assign`, { assignee_id: me.id });
    expect(await agendaOf(me)).toEqual({
      overdue: ['rent_overdue', 'Task'],
      minor: ['rent_overdue'],
    });
    expect((await unassigned()).map(titleOf)).not.toContain('rent_overdue');
  });

  it('keeps a snooze through a part payment, but not through the next arrears', async () => {
    const tenancy = await letRoom(3, -100, 300);
    await invoice(tenancy, 1000, 35);
    const path = `notifications/${(await about(tenancy)).id}`;
    expect((await service.admin.post(`${path}/snooze`, { until: inDays(0) })).status).toBe(400);

    await service.admin.create(`${path}/snooze`, { until: inDays(30) });
    await service.admin.create('receipts', {
      tenancy_id: tenancy.id,
      date: inDays(0),
      amount: 100,
    });
    expect(await about(tenancy)).toBeUndefined();
    expect(await about(tenancy, 'snoozed')).toMatchObject({
      amount: 900,
      snoozed_until: inDays(30),
    });

    await invoice(tenancy, 1000, 5);
    expect(await about(tenancy)).toMatchObject({ amount: 1900, snoozed_until: null });
    expect((await service.admin.post(`${path}/unsnooze`)).status).toBe(404);
  });

  it('brings back what is unsnoozed, and starts afresh with a corrected date', async () => {
    const [me, handyman] = [await colleague('operations'), await colleague('field')];
    const terms = { start_date: inDays(-300), end_date: inDays(3), monthly_rent: 4000 };
    const { lease } = await service.admin.create('properties', aProperty({ lease: terms }));
    const path = `notifications/${(await about(lease)).id}`;
    expect((await me.post(`${path}/assign`, { assignee_id: handyman.id })).status).toBe(400);

    await me.create(`${path}/assign`, { assignee_id: me.id });
    await me.create(`${path}/snooze`, { until: inDays(2) });
    expect(await agendaOf(me)).toEqual({ snoozed: ['property_lease_expiry'] });
    await me.create(`${path}/unsnooze`);
    expect(await agendaOf(me)).toEqual({ week: ['property_lease_expiry'] });

    await me.create(`${path}/snooze`, { until: inDays(2) });
    const [{ sentence }] = await me.read('activity');
    expect(sentence.map(({ text }) => text).join('')).toContain('snoozed a notification about');

    await service.admin.correct(`property-leases/${lease.id}`, { end_date: inDays(1) });
    expect(await about(lease)).toMatchObject({ assignee: null, snoozed_until: null });
    expect((await service.verify()).differences).toEqual([]);
  });
});

describe('the calendar', () => {
  const calendar = (from, to, limit = 5) =>
    service.admin.read(`calendar?from=${inDays(from)}&to=${inDays(to)}&limit=${limit}`);

  it('has moves but no renewal, and counts the visits that it does not list', async () => {
    await letRoom(4, 101, 110);
    const renewed = await letRoom(5, -100, 104);
    await service.admin.create(`tenancies/${renewed.id}/renew`, termsFor(105, 400));
    const scheduled_date = inDays(103);
    await add('maintenance', 'Late', { scheduled_date, scheduled_time: '16:00' });
    await add('maintenance', 'Early', { scheduled_date, scheduled_time: '08:00' });
    const cancelled = await add('maintenance', 'Off', { scheduled_date });
    await service.admin.create(`maintenance/${cancelled.id}/cancel`);

    const place = `${home.rooms[4].room_number}, Marina Court`;
    expect(await calendar(100, 110, 1)).toMatchObject([
      { date: inDays(101), kind: 'move_in', total: 1, entries: [{ place }] },
      { date: inDays(103), kind: 'visit', total: 2, entries: [{ title: 'Early', time: '08:00' }] },
      { date: inDays(110), kind: 'move_out', total: 1 },
    ]);
  });

  it('takes entries from a higher module', async () => {
    const viewing = { kind: 'viewing', type: propertyRecord, title: sql`label`, place: sql`null` };
    const where = sql`id = ${home.property.id}`;
    calendarSources.extend((from) => [{ ...viewing, where, day: sql`${from}::date` }]).install();

    expect(await calendar(200, 200)).toMatchObject([
      { kind: 'viewing', entries: [{ resource: 'properties', title: 'Marina Court' }] },
    ]);
  });
});
