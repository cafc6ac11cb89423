import { sql } from 'kysely';
import { addDays } from '#common/calendar';
import { datesBetween } from '#common/recurrence';
import { commandOf } from '#platform/define';
import { Dispatcher, SYSTEM } from '#platform/eventing';
import { homeWithRooms, inDays, named } from '../../../../test/examples.js';
import { exportedLines } from '../../../../test/exports.js';
import { useService } from '../../../../test/service.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';
import { tasks } from '../tasks/index.js';
import { datesWithoutVisit } from './dates-sql.js';
import { MakeDueVisits, VisitScheduler } from './due-visits.js';

const service = useService();
let admin;
let today = inDays(0);

beforeAll(async () => {
  ({ admin } = service);
  await service.app.get(JobRunner).stop();
});

const day = (offset) => addDays(today, offset);
const dispatch = (command, input, context = SYSTEM) =>
  service.app.get(Dispatcher).dispatch(command, input, context);

/** The log's time never goes back, so later commands are decided on that day too. Views are not. */
async function moveTo(next) {
  today = next;
  const context = { ...SYSTEM, backdatedTo: `${today}T04:00:00.000Z` };
  await dispatch(commandOf(tasks, 'create'), { title: 'Another day' }, context);
}

async function runSchedule() {
  const commits = [];
  for (;;) {
    const { ids } = await dispatch(MakeDueVisits, {});
    if (ids.length === 0) return commits;
    commits.push(ids.length);
  }
}

function newHome(leasedFor = 300, types = []) {
  const lease = { start_date: day(-300), end_date: day(leasedFor), monthly_rent: 5000 };
  return homeWithRooms(admin, types, { lease });
}

const weekly = (overrides = {}) => ({
  title: 'Cleaning',
  every: 1,
  unit: 'week',
  first_date: day(-14),
  last_date: day(70),
  ...overrides,
});

async function schedule(overrides = {}, home?) {
  const { property } = home ?? (await newHome());
  const created = await admin.create(
    'services',
    weekly({ property_id: property.id, ...overrides }),
  );
  const start = today;
  const visits = () =>
    admin.list('maintenance', {
      filter: { service_id: created.id },
      sort: ['scheduled_date', 'ASC'],
    });

  return {
    ...created,
    path: `services/${created.id}`,
    visits,
    /** The days of the open visits, counted from the day on which the service was entered. */
    async open() {
      const open = (await visits()).filter(({ status }) => status === 'open');
      return open.map(
        ({ scheduled_date }) => (Date.parse(scheduled_date) - Date.parse(start)) / 864e5,
      );
    },
  };
}

it('shows its next visit, also one that is not a work order yet', async () => {
  const { path, next_date, leased_until } = await schedule({ first_date: day(20) });
  expect([next_date, leased_until]).toEqual([day(20), day(300)]);

  await admin.create(`${path}/skip`, { visit_date: day(20) });
  expect(await admin.read(path)).toMatchObject({ next_date: day(27), upcoming_visits: 0 });
  await admin.create(`${path}/move`, { visit_date: day(27), scheduled_date: day(5) });
  expect(await admin.read(path)).toMatchObject({ next_date: day(5), upcoming_visits: 1 });
  expect(await admin.create(`${path}/pause`)).toMatchObject({
    next_date: null,
    upcoming_visits: 0,
  });

  const before = await service.eventCount();
  await service.app.get(VisitScheduler).run();
  expect(await service.eventCount()).toBe(before);
});

describe('on a fixed day', () => {
  beforeAll(() => moveTo('2060-01-05'));

  it('lists its dates, as the job finds them, and refuses a bad range', async () => {
    const terms = { unit: 'month', first_date: '2027-01-31', last_date: null };
    const { id, path } = await schedule(terms);
    const datesOf = (range) => admin.get(`${path}/dates?${range}`);

    const { body } = await datesOf('from=2027-01-01&to=2027-03-31');
    expect(body).toEqual(['2027-01-31', '2027-02-28', '2027-03-31']);
    for (const range of [
      'from=1900-01-01&to=2199-12-31',
      'from=2027-02-01&to=2027-01-01',
      'to=x',
    ]) {
      expect((await datesOf(range)).status).toBe(400);
    }

    const dates = datesWithoutVisit(sql`'2031-03-31'::date`, sql`'2059-02-28'::date`);
    const { rows } = await sql`
      select array(${dates})::text[] as days from services where id = ${id}`.execute(service.db);
    expect(rows[0].days).toEqual(datesBetween({ every: 1, ...terms }, '2031-03-31', '2059-02-28'));
    await admin.remove(path);
  });

  it('makes each visit once, catches up after downtime, and keeps its own history short', async () => {
    const vendor = await admin.create('vendors', named('Ah', 'Seng'));
    const terms = { vendor_id: vendor.id, price: 80.5, scheduled_time: '09:30' };
    const { path, open, visits } = await schedule({ ...terms, checklist: [{ title: 'Kitchen' }] });
    expect(await open()).toEqual([0, 7, 14]);
    expect((await visits())[0]).toMatchObject({
      ...terms,
      visit_date: today,
      checklist: [{ title: 'Kitchen', done: false }],
    });

    await moveTo(day(34));
    await Promise.all([runSchedule(), runSchedule()]);
    expect(await open()).toEqual([0, 7, 14, 21, 28, 35, 42]);
    expect(await admin.read(`${path}/history`)).toHaveLength(1);
  });

  it('skips and moves visits without shifting the rest, and none comes back', async () => {
    const { path, open, visits } = await schedule();
    await admin.remove(`maintenance/${(await visits())[0].id}`);
    await admin.create(`${path}/skip`, { visit_date: day(7) });
    await admin.create(`${path}/move`, { visit_date: day(14), scheduled_date: day(16) });
    await admin.create(`${path}/skip`, { visit_date: day(35) });

    const refusal = async (action, body) => (await admin.post(`${path}/${action}`, body)).status;
    expect(await refusal('skip', { visit_date: day(7) })).toBe(409);
    expect(await refusal('skip', { visit_date: day(8) })).toBe(400);
    expect(await refusal('move', { visit_date: day(21), scheduled_date: day(301) })).toBe(400);

    await admin.create(`${path}/pause`);
    expect(await open()).toEqual([]);
    await admin.create(`${path}/resume`);
    await moveTo(day(28));
    await runSchedule();
    expect(await open()).toEqual([16, 21, 28, 42]);
  });

  it('changes only visits that have not begun, and keeps what was set by hand', async () => {
    const { path, visits } = await schedule({ price: 80 });
    const [begun, edited] = await visits();
    await admin.create(`maintenance/${begun.id}/start`);
    await admin.correct(`maintenance/${edited.id}`, { title: 'Bring a ladder' });

    const change = { title: 'Deep clean', price: 95 };
    const { warnings } = await admin.create(`${path}/correct/preview`, change);
    expect(warnings).toEqual([expect.stringMatching(/: 2 changed$/)]);
    await admin.correct(path, change);
    await admin.create(`${path}/pause`);
    await admin.correct(path, { price: 99 });
    await admin.create(`${path}/resume`);

    expect((await visits()).map(({ title, price, status }) => [title, price, status])).toEqual([
      ['Cleaning', 80, 'in_progress'],
      ['Bring a ladder', 99, 'open'],
      ['Deep clean', 99, 'open'],
    ]);
  });

  it('withdraws visits for a new rhythm, and brings the same ones back', async () => {
    const { path, open, visits, first_date } = await schedule();
    await moveTo(day(3));

    const { warnings } = await admin.correct(path, { first_date: addDays(first_date, 1) });
    expect(warnings).toEqual([expect.stringMatching(/: 2 withdrawn, 2 added$/)]);
    expect(await open()).toEqual([0, 8, 15]);

    await admin.correct(path, { first_date });
    expect(await open()).toEqual([0, 7, 14]);
    expect(await visits()).toHaveLength(5);
  });

  it.each([
    ['paused', ({ path }) => admin.create(`${path}/pause`), ({ path }) => `${path}/resume`],
    ['deleted', ({ path }) => admin.remove(path), ({ path }) => `${path}/restore`],
    [
      'deleted with its room',
      ({ room_id }) => admin.remove(`rooms/${room_id}`),
      ({ room_id }) => `rooms/${room_id}/restore`,
    ],
    [
      'deleted with its property',
      ({ property_id }) => admin.remove(`properties/${property_id}`),
      ({ property_id }) => `properties/${property_id}/restore`,
    ],
  ])('makes no visit for the dates that passed while it was %s', async (_, stop, wayBack) => {
    const home = await newHome(300, ['CMR']);
    const made = await schedule({ room_id: home.room.id }, home);
    await stop(made);
    expect(await made.open()).toEqual([]);

    await moveTo(day(10));
    await runSchedule();
    await admin.create(wayBack(made));
    expect(await made.open()).toEqual([14, 21]);

    await stop(made);
    await moveTo(day(20));
    await admin.create(wayBack(made));
    await runSchedule();
    expect(await made.open()).toEqual([35, 42]);
  });

  it("stops at the property's last lease, and goes on when that is renewed", async () => {
    const home = await newHome(20);
    const { open } = await schedule({}, home);
    const lease = `property-leases/${home.property.lease.id}`;
    const [start_date, end_date] = [day(8), day(400)];

    await admin.correct(lease, { end_date: day(7) });
    expect(await open()).toEqual([0, 7]);

    await moveTo(day(17));
    await runSchedule();
    const renewal = await admin.create(`${lease}/renew`, {
      start_date,
      end_date,
      monthly_rent: 5100,
    });
    await runSchedule();
    expect(await open()).toEqual([0, 7, 21, 28]);

    await admin.remove(`property-leases/${renewal.id}`);
    expect(await open()).toEqual([0, 7]);
    await admin.create(`property-leases/${renewal.id}/restore`);
    expect(await open()).toEqual([0, 7, 21, 28]);
  });

  it("lets no visit be reopened or restored after the property's last lease", async () => {
    const home = await newHome(20);
    const { open, visits } = await schedule({}, home);
    const [kept, deleted, withdrawn] = (await visits()).map(({ id }) => `maintenance/${id}`);
    await admin.create(`${kept}/cancel`);
    await admin.remove(deleted);
    await admin.correct(`property-leases/${home.property.lease.id}`, { end_date: day(6) });

    expect((await admin.post(`${withdrawn}/reopen`)).status).toBe(409);
    expect((await admin.post(`${deleted}/restore`)).status).toBe(409);
    await admin.create(`${kept}/reopen`);
    expect(await open()).toEqual([0]);
  });

  it('leaves visits unassigned once the vendor or the assignee is gone', async () => {
    const vendor = await admin.create('vendors', named('Gone', 'Away'));
    const account = { name: 'Raju', email: 'raju@example.com', password: 'a long password' };
    const staff = await admin.create('staff', { ...account, role: 'staff' });
    const { path, visits } = await schedule({ vendor_id: vendor.id, assignee_id: staff.id });
    await admin.remove(`vendors/${vendor.id}`);
    await admin.create(`staff/${staff.id}/deactivate`);

    await moveTo(day(7));
    await runSchedule();
    expect((await visits()).at(-1)).toMatchObject({ vendor_id: null, assignee_id: null });

    await admin.create(`staff/${staff.id}/reactivate`);
    await admin.remove(`staff/${staff.id}`);
    await moveTo(day(7));
    await runSchedule();
    expect((await visits()).at(-1)).toMatchObject({ visit_date: day(14), assignee_id: null });

    const next = await admin.create('vendors', named('Next', 'One'));
    await admin.correct(path, { vendor_id: next.id });
    const vendors = (await visits()).map(({ vendor_id }) => vendor_id);
    expect(vendors).toEqual([vendor.id, vendor.id, next.id, next.id, next.id]);
  });

  it('sets up many properties at once, or none of them', async () => {
    const property_ids = [(await newHome()).property.id, (await newHome()).property.id];
    const before = await service.eventCount();
    const unknown = [...property_ids, crypto.randomUUID()];

    for (const body of [{ property_ids: unknown }, { property_ids, last_date: day(-20) }]) {
      expect((await admin.post('services/bulk', weekly(body))).status).toBe(400);
    }
    expect(await service.eventCount()).toBe(before);

    const created = await admin.create('services/bulk', weekly({ property_ids }));
    expect(created.map(({ property_id }) => property_id)).toEqual(property_ids);
    expect(await service.eventCount()).toBe(before + 2 + 6);
  });

  it("keeps a room's last cleaning and inspection, without writing to the room", async () => {
    const { property, rooms } = await newHome(300, ['CMR', 'MBR']);
    const [first, second] = rooms.map(({ id }) => `rooms/${id}`);
    await admin.correct(second, { maintenance_last_cleaning_date: day(-1) });
    async function complete(category, completed_on, room_id?) {
      const body = { title: 'Visit', property_id: property.id, category, room_id };
      const path = `maintenance/${(await admin.create('maintenance', body)).id}`;
      await admin.create(`${path}/complete`, { completed_on });
      return path;
    }
    async function datesOf(path) {
      const room = await admin.read(path);
      return [room.maintenance_last_cleaning_date, room.maintenance_last_inspection_date];
    }

    const latest = await complete('cleaning', day(-3));
    await complete('cleaning', day(-9));
    await complete('inspection', day(-2), rooms[0].id);
    expect(await datesOf(first)).toEqual([day(-3), day(-2)]);
    expect(await datesOf(second)).toEqual([day(-1), null]);

    const [line] = await exportedLines(admin, 'rooms', { filter: { id: rooms[0].id } });
    const { rows } = await sql`
      select maintenance_last_cleaning_date from reporting.rooms where id = ${rooms[0].id}
    `.execute(service.db);
    expect(line['Last cleaning date']).toBe(day(-3));
    expect(rows).toEqual([{ maintenance_last_cleaning_date: day(-3) }]);

    expect((await admin.correct(first, await admin.read(first))).version).toBe(1);
    await admin.create(`${latest}/reopen`);
    expect(await datesOf(first)).toEqual([day(-9), day(-2)]);
  });

  it('catches up on a long checklist in commits that the log accepts', async () => {
    const checklist = Array.from({ length: 50 }, (_, index) => ({
      title: `${index} ${'清'.repeat(190)}`,
    }));
    const { visits } = await schedule({ checklist, last_date: day(280) });

    await moveTo(day(280));
    expect((await runSchedule()).length).toBeGreaterThan(2);
    expect(await visits()).toHaveLength(41);
    expect((await service.verify()).differences).toEqual([]);
  });
});
