import { sql } from 'kysely';
import { Database } from '#platform/storage';
import { aTenancy, homeWithRooms, inDays } from '../../../test/examples.js';
import { useService } from '../../../test/service.js';

const service = useService();
let admin, at, room, tenancy, other;

beforeAll(async () => {
  admin = service.admin;
  const home = await homeWithRooms(admin);
  [at, room] = [{ property_id: home.property.id }, home.room];
  tenancy = await admin.create('tenancies', aTenancy(room));
  other = await homeWithRooms(admin);
});

const logTicket = (more = {}) => admin.create('tickets', { title: 'Leak', ...at, ...more });
const addOrder = (more = {}) => admin.create('maintenance', { title: 'Fix', ...at, ...more });

async function errorsOf(resource, body) {
  const answer = await admin.post(resource, { title: 'Leak', ...at, ...body });
  expect(answer.status).toBe(400);
  return answer.body.errors;
}

describe('a ticket', () => {
  it.each([
    ['urgent', 1],
    ['high', 3],
    [undefined, 7],
    ['low', 14],
  ])('of priority %s is due in %i days', async (priority, days) => {
    expect(await logTicket({ priority })).toMatchObject({ status: 'open', due_date: inDays(days) });
  });

  it('has a due date that follows its priority until somebody sets one', async () => {
    const path = `tickets/${(await logTicket()).id}`;
    const dueAfter = async (change) => (await admin.correct(path, change)).due_date;

    // A form sends back the due date that it was opened with.
    expect(await dueAfter({ priority: 'urgent', due_date: inDays(7) })).toBe(inDays(1));
    expect(await dueAfter({ due_date: inDays(20) })).toBe(inDays(20));
    expect(await dueAfter({ priority: 'high' })).toBe(inDays(20));
    expect(await dueAfter({ due_date: null })).toBe(inDays(3));
  });

  it('moves through its workflow, and gets 409 for a step that its status does not allow', async () => {
    const { id, ticket_number } = await logTicket();
    const step = (name, body?) => admin.post(`tickets/${id}/${name}`, body);

    expect((await step('reopen')).body.message).toBe(`Cannot reopen ${ticket_number}: it is open`);
    expect((await step('wait', { waiting_reason: 'Landlord' })).body).toMatchObject({
      status: 'waiting',
      waiting_reason: 'Landlord',
    });
    expect((await step('start')).body).toMatchObject({
      status: 'in_progress',
      waiting_reason: null,
    });
    expect((await step('resolve', { resolution_notes: 'New washer' })).body).toMatchObject({
      status: 'resolved',
      resolved_on: inDays(0),
    });
    expect((await step('start')).status).toBe(409);
    expect((await step('reopen')).body).toMatchObject({ status: 'open', resolved_on: null });
    expect((await admin.correct(`tickets/${id}`, { status: 'resolved' })).status).toBe('open');
  });

  it("takes its tenancy's room, and refuses a room or a tenancy of another property", async () => {
    expect((await logTicket({ tenancy_id: tenancy.id })).room_id).toBe(room.id);
    expect(await errorsOf('tickets', { room_id: other.room.id })).toEqual({
      room_id: `Room ${other.room.room_number} is in another property`,
    });
    expect(
      await errorsOf('tickets', {
        property_id: other.property.id,
        room_id: other.room.id,
        tenancy_id: tenancy.id,
      }),
    ).toEqual({
      tenancy_id: `${tenancy.tenancy_id} is in another property`,
    });
  });

  it('can move to another property until it has a work order', async () => {
    const { id } = await logTicket({ property_id: other.property.id });
    expect(await admin.correct(`tickets/${id}`, at)).toMatchObject(at);

    await addOrder({ ticket_id: id });
    expect((await admin.put(`tickets/${id}`, { property_id: other.property.id })).status).toBe(409);
  });

  it('takes its unfinished work along when its room is corrected', async () => {
    const { id } = await logTicket();
    const [open, done] = [await addOrder({ ticket_id: id }), await addOrder({ ticket_id: id })];
    await admin.create(`maintenance/${done.id}/complete`);
    const task = await admin.create('tasks', {
      title: 'Key',
      entity_type: 'ticket',
      entity_id: id,
    });
    const paths = [`maintenance/${open.id}`, `maintenance/${done.id}`, `tasks/${task.id}`];
    const rooms = () => Promise.all(paths.map(async (path) => (await admin.read(path)).room_id));

    expect((await admin.correct(`tickets/${id}`, { room_id: room.id })).warnings).toEqual([
      `${open.work_order_number} has moved with the ticket. Tell whoever is doing it`,
      `${done.work_order_number} is done, so it keeps its room`,
    ]);
    expect(await rooms()).toEqual([room.id, null, room.id]);

    await admin.correct(`tickets/${id}`, { room_id: null });
    expect(await rooms()).toEqual([null, null, null]);
  });

  it('keeps its text out of the log and out of the reporting schema', async () => {
    const { id } = await logTicket({ title: 'Snoring next door', description: 'Snoring nightly' });
    const { rows } = await sql`
      select data::text as text from events where record_id = ${id}
      union all select shown::text from reporting.tickets as shown where id = ${id}
    `.execute(service.app.get(Database));

    expect(rows).toHaveLength(2);
    expect(JSON.stringify(rows)).not.toContain('Snoring');
  });
});

describe('a work order', () => {
  it("takes its ticket's room and category, and is counted on the ticket", async () => {
    const ticket = await logTicket({ room_id: room.id, category: 'aircon' });
    const [first, second] = [
      await addOrder({ ticket_id: ticket.id }),
      await addOrder({ ticket_id: ticket.id }),
    ];
    expect(first).toMatchObject({ room_id: room.id, category: 'aircon', status: 'open' });

    const openAfter = async ({ id }, step) =>
      (await admin.create(`maintenance/${id}/${step}`)).ticket.open_work_orders;
    expect(await openAfter(second, 'cancel')).toBe(1);
    expect(await openAfter(first, 'complete')).toBe(0);
    expect(await admin.read(`tickets/${ticket.id}`)).toMatchObject({
      status: 'open',
      done_work_orders: 1,
    });
  });

  it('refuses what contradicts itself, on the field concerned', async () => {
    const ticket = await logTicket({ property_id: other.property.id });
    const twice = [{ title: 'Mop' }, { title: 'Mop' }];

    expect(await errorsOf('maintenance', { ticket_id: ticket.id })).toEqual({
      ticket_id: `${ticket.ticket_number} is about another property`,
    });
    expect(await errorsOf('maintenance', { scheduled_time: '14:00' })).toEqual({
      scheduled_date: 'A time needs a date',
    });
    expect(await errorsOf('maintenance', { checklist: twice })).toEqual({
      'checklist.1.title': 'The checklist has this already',
    });
    expect(await errorsOf('maintenance', { vendor_id: tenancy.id })).toEqual({
      vendor_id: 'Vendor not found',
    });
  });

  it('keeps both of two ticks that arrive together, and takes none once it is done', async () => {
    const { id } = await addOrder({ checklist: [{ title: 'Mop' }, { title: 'Bins' }] });
    const tick = (title) => admin.post(`maintenance/${id}/tick`, { title });

    await Promise.all([tick('Mop'), tick('Bins')]);
    const { checklist } = await admin.create(`maintenance/${id}/complete`);

    expect(checklist.map(({ done }) => done)).toEqual([true, true]);
    expect((await tick('Mop')).status).toBe(409);
  });

  it('is completed today or earlier, and is locked until it is reopened', async () => {
    const path = `maintenance/${(await addOrder()).id}`;

    expect((await admin.post(`${path}/complete`, { completed_on: inDays(1) })).status).toBe(400);
    expect((await admin.create(`${path}/complete`)).completed_on).toBe(inDays(0));
    expect((await admin.put(path, { title: 'Other' })).status).toBe(409);
    expect((await admin.delete(path)).status).toBe(409);
    expect(await admin.create(`${path}/reopen`)).toMatchObject({
      status: 'open',
      completed_on: null,
    });
  });
});

it('gives work only to somebody who can do it', async () => {
  const idOf = async (role) => (await service.signInAs(role)).session.user.id;
  const [viewer, field, leaver] = [await idOf('viewer'), await idOf('field'), await idOf('staff')];
  await admin.create(`staff/${leaver}/deactivate`);

  expect((await addOrder({ assignee_id: field })).assignee.id).toBe(field);
  expect((await errorsOf('tickets', { assignee_id: field })).assignee_id).toMatch(/a work order/);
  expect((await errorsOf('maintenance', { assignee_id: viewer })).assignee_id).toMatch(/viewer/);
  expect((await errorsOf('tasks', { assignee_id: leaver })).assignee_id).toMatch(/deactivated/);

  const offered = (await admin.read('colleagues')).map(({ id }) => id);
  expect([field, viewer, leaver].map((id) => offered.includes(id))).toEqual([true, false, false]);
});

it('gives a task the property and the room of its subject', async () => {
  const about = { entity_type: 'tenancy', entity_id: tenancy.id };

  expect(await admin.create('tasks', { title: 'Renew', ...about })).toMatchObject({
    ...at,
    room_id: room.id,
    subject: { resource: 'tenancies', id: tenancy.id },
  });
  expect(await errorsOf('tasks', { ...about, entity_type: 'room' })).toEqual({
    entity_id: 'Room not found',
  });
});
