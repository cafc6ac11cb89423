import { column } from '../../../test/books.js';
import { homeWithRooms, inDays } from '../../../test/examples.js';
import { useServiceWithMail } from '../../../test/mail.js';
import { linkIn, tokenIn } from '../../../test/mail-server.js';
import { enterPortal, moveIn, portalOf } from '../../../test/portal.js';
import { ADMIN } from '../../../test/service.js';

const { service, mail, inboxOf } = useServiceWithMail();

const setPassword = (token, password = 'a brand new password') =>
  service.anonymous.post('auth/set-password', { token, password });

describe('an invitation', () => {
  const invite = (email) =>
    service.admin.create('staff/invitations', { name: 'Devi', email, role: 'staff' });

  it('is emailed with a link that works once, and uses up the one that was shown', async () => {
    const { link } = await invite('devi@example.com');
    const [email] = await inboxOf('devi@example.com');
    expect(linkIn(email)).toMatch(/^https:\/\/rooms\.example\.com\/set-password#/);

    const tries = await Promise.all([1, 2].map(() => setPassword(tokenIn(email))));
    expect(column(tries, 'status').sort()).toEqual([200, 404]);
    expect((await setPassword(link.split('#')[1])).status).toBe(404);
    const devi = await service.anonymous.signIn({
      email: 'devi@example.com',
      password: 'a brand new password',
    });
    expect(await devi.list('messages')).toEqual([]);
  });

  it('to a mistyped address ends when that is corrected, and the right one gets its own', async () => {
    const { id } = await invite('typo@example.com');
    const [stray] = await inboxOf('typo@example.com');
    await service.admin.correct(`staff/${id}`, { email: 'meant@example.com' });

    expect((await setPassword(tokenIn(stray))).status).toBe(404);
    expect((await setPassword(tokenIn((await inboxOf('meant@example.com'))[0]))).status).toBe(200);
  });
});

describe('Forgot Password', () => {
  const ask = (email, headers?) =>
    service.anonymous.post('auth/forgot-password', { email }, headers);

  it('keeps the old password until the link is used, and answers a stranger alike', async () => {
    const colleague = await service.signInAs('staff');
    const { email } = colleague.session.user;
    const known = await ask(email.toUpperCase(), { 'X-Forwarded-Host': 'evil.example.com' });
    const unknown = await ask('nobody@example.com');
    expect([known.status, known.body]).toEqual([200, unknown.body]);

    const [message] = await inboxOf(email);
    expect(linkIn(message)).toMatch(/^https:\/\/rooms\.example\.com\//);
    await service.anonymous.signIn({ email, password: ADMIN.password });
    expect((await service.anonymous.post('portal/auth', { token: tokenIn(message) })).status).toBe(
      401,
    );
    expect((await setPassword(tokenIn(message))).status).toBe(200);
    expect((await colleague.get('auth/user')).status).toBe(401);
    expect(mail.to('nobody@example.com')).toEqual([]);
  });

  it('does nothing for somebody who is deactivated', async () => {
    const { id, email } = (await service.signInAs('staff')).session.user;
    await ask(email);
    const [message] = await inboxOf(email);
    await service.admin.create(`staff/${id}/deactivate`);
    await ask(email);

    expect((await setPassword(tokenIn(message))).status).toBe(404);
    expect(await inboxOf(email)).toHaveLength(1);
  });
});

describe('a link to the portal that is asked for', () => {
  const ask = (email) => service.anonymous.post('portal/link-requests', { email });

  it('is limited alike for a tenant and a stranger, and only the tenant gets one', async () => {
    const { email } = await moveIn(service);
    const answersTo = async (address) => {
      const answers = await Promise.all(Array.from({ length: 6 }, () => ask(address)));
      return answers.map(({ status, body }) => `${status} ${body.message}`).sort();
    };

    const answers = await answersTo(email);
    expect(answers).toEqual(await answersTo('stranger@example.com'));
    expect(answers.slice(4)).toEqual([
      '200 If we have that address, a link is on its way to it.',
      '429 Too many requests. Try again in 60 min.',
    ]);
    expect([(await inboxOf(email)).length, mail.to('stranger@example.com').length]).toEqual([5, 0]);
  });

  it('ends, with its session, when the address is corrected', async () => {
    const { tenant, email } = await moveIn(service);
    await Promise.all([ask(email), ask(email)]);
    const [used, unused] = await inboxOf(email);
    const [byEmail, byStaff] = [
      await enterPortal(service, tokenIn(used)),
      await portalOf(service, tenant),
    ];
    await service.admin.correct(`tenants/${tenant.id}`, { personal_email: 'theirs@example.com' });

    expect((await service.anonymous.post('portal/auth', { token: tokenIn(unused) })).status).toBe(
      401,
    );
    expect((await byEmail.get('portal/account')).status).toBe(401);
    expect((await byStaff.get('portal/account')).status).toBe(200);
  });

  it('is not sent once staff have ended their access', async () => {
    const { tenant, email } = await moveIn(service);
    await service.admin.create(`tenants/${tenant.id}/end-portal-access`);

    expect((await ask(email)).status).toBe(200);
    expect(await inboxOf(email)).toEqual([]);
  });
});

describe('an assignment', () => {
  it('is emailed to its new assignee, masked for their role, and its text is not kept', async () => {
    const { property, room } = await homeWithRooms(service.admin);
    const { id: assignee_id, email } = (await service.signInAs('field')).session.user;
    const order = await service.admin.create('maintenance', {
      ...{ title: 'Lock of S1234567D', property_id: property.id, room_id: room.id },
      ...{ assignee_id, scheduled_date: '2040-03-05', scheduled_time: '10:00' },
    });
    await service.admin.correct(`maintenance/${order.id}`, { description: 'Bring a drill' });

    const [message, another] = await inboxOf(email);
    expect(another).toBeUndefined();
    expect(message.subject).toMatch(/^WO-0001 is yours: Lock of \S+567D$/);
    expect(message.raw).not.toContain('S1234');
    expect(message.text).toContain(
      `Where: ${room.room_number}, Marina Court\nDate: 05 Mar 2040\nTime: 10:00`,
    );
    expect(linkIn(message)).toBe(`https://rooms.example.com/aliens/maintenance/${order.id}`);
    expect(await service.admin.list('messages', { filter: { entity_id: order.id } })).toMatchObject(
      [{ status: 'sent', subject: null, body: null }],
    );
  });

  it("is not emailed to oneself, for a service's visits, or once it is turned off", async () => {
    const { property } = await homeWithRooms(service.admin, []);
    const colleague = await service.signInAs('staff');
    const { id: assignee_id, email } = colleague.session.user;
    await colleague.create('tasks', { title: 'Mine', assignee_id });
    await service.admin.create('services', {
      title: 'Cleaning',
      property_id: property.id,
      every: 1,
      unit: 'week',
      first_date: inDays(0),
      assignee_id,
    });
    await service.admin.correct('settings', { mute_assignments: true });
    await service.admin.create('tasks', { title: 'Muted', assignee_id });
    await service.admin.correct('settings', { mute_assignments: false });
    await service.admin.create('tasks', { title: 'Yours', assignee_id });

    expect(column(await inboxOf(email), 'subject')).toEqual([
      expect.stringMatching(/is yours: Yours$/),
    ]);
  });
});

describe('an update on a ticket', () => {
  const comment = ({ id }, text, visible_to_tenant) =>
    service.admin.create('comments', {
      entity_type: 'ticket',
      entity_id: id,
      text,
      visible_to_tenant,
    });

  it('tells the tenant of a shared reply and of the result, and of nothing internal', async () => {
    const { tenant, email } = await moveIn(service);
    const portal = await portalOf(service, tenant);
    const ticket = await portal.create('portal/tickets', { title: 'Leak' });
    await portal.create(`portal/tickets/${ticket.id}/comments`, { text: 'Still dripping' });
    await comment(ticket, 'Charge them for it', false);
    await comment(ticket, 'Friday at 10', true);
    await inboxOf(email);
    await service.admin.create(`tickets/${ticket.id}/resolve`, { resolution_notes: 'Their fault' });

    const [reply, resolved, another] = await inboxOf(email);
    expect([reply.subject, another]).toEqual([
      `Update on ${ticket.ticket_number}: Leak`,
      undefined,
    ]);
    expect(reply.text).toContain('Friday at 10');
    expect(linkIn(reply)).toContain(`/portal/tickets/${ticket.id}#`);
    expect(resolved.text).toContain('We have marked it as resolved');
    expect(reply.text + resolved.text).not.toMatch(/Charge them|Their fault/);
  });

  it('is not sent for a ticket that is hidden from the tenant', async () => {
    const { tenancy, room, email } = await moveIn(service);
    const ticket = await service.admin.create('tickets', {
      title: 'Smokes indoors',
      property_id: room.property_id,
      tenancy_id: tenancy.id,
      visible_to_tenant: false,
    });
    await comment(ticket, 'Warned', true);
    await service.admin.create(`tickets/${ticket.id}/resolve`);

    expect(await inboxOf(email)).toEqual([]);
  });
});
