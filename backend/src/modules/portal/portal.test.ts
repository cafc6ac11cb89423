import { formatDay } from '#common/calendar';
import { column } from '../../../test/books.js';
import { aTenancy, homeWithRooms, inDays, termsFor } from '../../../test/examples.js';
import { aPicture } from '../../../test/photos.js';
import { aResident, charge, moveIn, pay, portalOf } from '../../../test/portal.js';
import { aPdf, formWith } from '../../../test/sample-files.js';
import { useService } from '../../../test/service.js';

const service = useService();

beforeAll(() =>
  service.admin.correct('settings', { operator_name: 'Example', paynow_proxy: '202699999E' }),
);

async function signedIn(terms?) {
  const resident = await moveIn(service, terms);
  return { ...resident, portal: await portalOf(service, resident.tenant) };
}

const isNotified = async (wanted, id) =>
  (await service.admin.read('notifications')).items.some(
    ({ kind, record }) => kind === wanted && record.id === id,
  );

describe('the account', () => {
  it('has the balance across a renewal, and a QR code for just that', async () => {
    const { tenancy, portal } = await signedIn({
      end_date: inDays(-1),
      security_deposit: 1450,
      deposit_paid_date: inDays(-100),
    });
    await charge(service, tenancy, 300, -10);
    const renewal = await service.admin.create(`tenancies/${tenancy.id}/renew`, {
      end_date: inDays(300),
      monthly_rent: 1500,
    });
    await charge(service, renewal, 1000.55, 5);
    await pay(service, renewal, 100);

    const account = await portal.read('portal/account');
    expect(account).toMatchObject({
      ...{ id: renewal.id, payment_reference: tenancy.payment_reference, other_accounts: [] },
      ...{ balance: 1200.55, overdue: 200, next_due_date: inDays(5), deposit_held: 1450 },
    });
    expect(account.paynow_payload).toMatch(
      new RegExp(`0210202699999E.*54071200\\.55.*${tenancy.payment_reference}6304`),
    );
    expect(await portal.read('portal/invoices')).toMatchObject([
      { total: 1000.55, outstanding: 1000.55, status: 'open' },
      { total: 300, outstanding: 200, status: 'overdue' },
    ]);
    expect((await portal.read(`portal/accounts/${renewal.id}/statement`)).at(-1).balance).toBe(
      1200.55,
    );

    await pay(service, renewal, 1250);
    expect(await portal.read('portal/account')).toMatchObject({
      balance: -49.45,
      overdue: 0,
      paynow_payload: null,
    });
  });

  it('is not added to that of a second room, which has its own reference', async () => {
    const { tenancy, tenant, portal } = await signedIn(termsFor(-100, -10));
    const { room } = await homeWithRooms(service.admin);
    const second = await service.admin.create(
      'tenancies',
      aTenancy(room, { tenants: [{ id: tenant.id }] }),
    );
    await charge(service, tenancy, 70);
    await charge(service, second, 500);

    expect(await portal.read('portal/account')).toMatchObject({
      ...{ balance: 500, payment_reference: second.payment_reference },
      other_accounts: [
        { balance: 70, payment_reference: tenancy.payment_reference, is_former: true },
      ],
    });
  });

  it('is shared by a couple', async () => {
    const { tenancy } = await moveIn(service, { tenants: [aResident(), aResident('Partner')] });
    const invoice = await charge(service, tenancy, 90);
    const partner = await portalOf(service, tenancy.tenants[1]);

    expect(await partner.read('portal/account')).toMatchObject({
      tenant_name: 'Partner Muñoz',
      balance: 90,
    });
    expect((await partner.download(`portal/invoices/${invoice.id}/pdf`)).status).toBe(200);
  });
});

describe('a report', () => {
  it("becomes a ticket for their room, in their name, with nothing that is the office's to choose", async () => {
    const { tenancy, tenant, room, portal } = await signedIn();
    const report = {
      title: 'Leak',
      description: 'Under the sink',
      category: 'plumbing',
      priority: 'urgent',
      visible_to_tenant: false,
      room_id: tenant.id,
    };
    const send = () => portal.post('portal/tickets', report, { 'Idempotency-Key': 'once' });
    const {
      body: { id },
    } = await send();
    await send();

    expect(
      await service.admin.list('tickets', { filter: { tenancy_id: tenancy.id } }),
    ).toMatchObject([
      {
        id,
        room_id: room.id,
        priority: 'normal',
        visible_to_tenant: true,
        reporter: { id: tenant.id, label: 'José Muñoz' },
      },
    ]);
    expect(await service.admin.read(`tickets/${id}/history`)).toMatchObject([
      { actor: { name: 'José Muñoz' } },
    ]);
    expect((await portal.post('portal/tickets', { title: ' ' })).body.errors).toEqual({
      title: 'Title is required',
    });
  });

  it.each([
    ['starts it', (id) => service.admin.create(`tickets/${id}/start`)],
    [
      'answers it',
      (entity_id) =>
        service.admin.create('comments', {
          entity_type: 'ticket',
          entity_id,
          text: 'Coming',
          visible_to_tenant: true,
        }),
    ],
  ])('is a notification until somebody %s', async (_, act) => {
    const { portal } = await signedIn();
    const { id } = await portal.create('portal/tickets', { title: 'Leak' });
    expect(await isNotified('tenant_reported', id)).toBe(true);
    await act(id);
    expect(await isNotified('tenant_reported', id)).toBe(false);
  });

  it('tells staff of a reply until they answer it', async () => {
    const { portal } = await signedIn();
    const { id } = await portal.create('portal/tickets', { title: 'Leak' });
    expect(await isNotified('tenant_replied', id)).toBe(false);

    await portal.create(`portal/tickets/${id}/comments`, { text: 'Worse now' });
    expect(await isNotified('tenant_replied', id)).toBe(true);
    const about = { entity_type: 'ticket', entity_id: id };
    await service.admin.create('comments', { ...about, text: 'Ask Raj' });
    expect(await isNotified('tenant_replied', id)).toBe(true);
    await service.admin.create('comments', { ...about, text: 'Coming', visible_to_tenant: true });
    expect(await isNotified('tenant_replied', id)).toBe(false);

    expect(await service.admin.list('comments', { filter: { entity_id: id } })).toMatchObject([
      { from_tenant: true, author: { name: 'José Muñoz' } },
      { from_tenant: false },
      { from_tenant: false },
    ]);
    expect(column((await portal.read(`portal/tickets/${id}`)).comments, 'is_own')).toEqual([
      true,
      false,
    ]);
  });

  it('takes ten photos, and nothing that is not one', async () => {
    const { portal } = await signedIn();
    const path = `portal/tickets/${(await portal.create('portal/tickets', { title: 'Leak' })).id}/photos`;
    const jpeg = await aPicture().jpeg().toBuffer();
    const upload = async (name, content) =>
      (await portal.post(path, formWith(name, content))).status;

    expect(await upload('lease.pdf', await aPdf())).toBe(415);
    expect(await upload('page.jpg', '<script>')).toBe(415);
    const statuses = await Promise.all(Array.from({ length: 11 }, () => upload('leak.jpg', jpeg)));
    expect(statuses.sort()).toEqual([...Array(10).fill(201), 409]);
  });

  it("goes with the tenant's erasure", async () => {
    const { tenancy, tenant, portal } = await signedIn({ tenants: [aResident('Zelda', 'Quill')] });
    const { id } = await portal.create('portal/tickets', { title: 'Mould' });
    await portal.create(`portal/tickets/${id}/comments`, { text: 'I have asthma' });
    await service.admin.create(`tickets/${id}/resolve`);
    await service.admin.correct(`tenancies/${tenancy.id}`, { end_date: inDays(-1) });
    expect((await portal.post('portal/tickets', { title: 'Another' })).status).toBe(409);
    await service.admin.create(`tenants/${tenant.id}/erase`);

    const left = await Promise.all(
      [`tickets/${id}`, `tickets/${id}/history`, 'comments', 'events', 'activity'].map(
        service.admin.read,
      ),
    );
    expect(JSON.stringify(left)).not.toMatch(/Zelda|asthma|Mould/);
  });
});

describe('a request', () => {
  it('to give notice makes one task, and changes no tenancy', async () => {
    const { tenancy, portal } = await signedIn();
    const notice = { kind: 'notice', end_date: inDays(40), message: 'Moving abroad' };
    expect((await portal.post('portal/requests', { kind: 'notice' })).body.errors).toEqual({
      end_date: 'Choose your last day',
    });
    expect((await portal.post('portal/requests', { ...notice, end_date: inDays(-1) })).status).toBe(
      400,
    );

    expect(await portal.create('portal/requests', notice)).toMatchObject({
      open_requests: [{ kind: 'notice', date: inDays(0) }],
    });
    expect((await portal.post('portal/requests', notice)).status).toBe(409);
    const [task, another] = await service.admin.list('tasks', {
      filter: { entity_id: tenancy.id },
    });
    expect([task.title, task.status, another]).toEqual(['Tenant gives notice', 'open', undefined]);
    expect(task.description).toBe(
      `Gave notice in the portal on ${formatDay(inDays(0))}.\nWould like their last day to be ${formatDay(inDays(40))}.\nThe rent runs on until you use Give Notice on the tenancy.\nThey wrote: Moving abroad`,
    );
    expect(await service.admin.read(`tenancies/${tenancy.id}`)).toMatchObject({
      version: tenancy.version,
    });

    await service.admin.create(`tasks/${task.id}/complete`);
    expect(await portal.create('portal/requests', { kind: 'renewal' })).toMatchObject({
      open_requests: [{ kind: 'renewal' }],
    });
    expect((await service.verify()).differences).toEqual([]);
  });

  it('cannot give a last day after the tenancy ends', async () => {
    const { portal } = await signedIn({ end_date: inDays(30) });
    const { body } = await portal.post('portal/requests', { kind: 'notice', end_date: inDays(31) });
    expect(body.errors).toEqual({
      end_date: `Your tenancy ends on ${formatDay(inDays(30))}. To stay longer, ask to renew`,
    });
  });

  it.each([
    ['notice', 'notice', { move_out_date: inDays(45) }, true],
    ['renewal', 'renew', { end_date: inDays(400), monthly_rent: 1500 }, false],
  ])(
    'for a %s is shown, and is a notification, until staff record it',
    async (kind, step, terms, is_leaving) => {
      const { tenancy, portal } = await signedIn({
        end_date: inDays(90),
        tenants: [aResident(), aResident('Partner')],
      });
      await portal.create('portal/requests', { kind, end_date: inDays(45) });
      const [task] = await service.admin.list('tasks', { filter: { entity_id: tenancy.id } });
      const partner = await portalOf(service, tenancy.tenants[1]);
      expect(await partner.read('portal/account')).toMatchObject({
        is_leaving: false,
        open_requests: [{ kind, author: 'José Muñoz' }],
      });
      expect(await isNotified('tenant_request', task.id)).toBe(true);

      await service.admin.create(`tenancies/${tenancy.id}/${step}`, terms);
      expect(await partner.read('portal/account')).toMatchObject({ is_leaving, open_requests: [] });
      expect(await isNotified('tenant_request', task.id)).toBe(false);
      const notice = await partner.post('portal/requests', {
        kind: 'notice',
        end_date: inDays(40),
      });
      expect(notice.status).toBe(is_leaving ? 409 : 201);
    },
  );
});
