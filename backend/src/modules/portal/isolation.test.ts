import { routesOf } from '../../../test/access/routes.js';
import { EXPECTED_ACCESS } from '../../../test/access/expected-access.js';
import { column } from '../../../test/books.js';
import { readyDocument, until } from '../../../test/documents.js';
import { homeWithRooms, inDays, termsFor } from '../../../test/examples.js';
import { textOf } from '../../../test/pdf.js';
import { aPicture, readyPhoto } from '../../../test/photos.js';
import { aResident, charge, moveIn, pay, portalOf } from '../../../test/portal.js';
import { formWith } from '../../../test/sample-files.js';
import { useService } from '../../../test/service.js';

const service = useService();
const people = {};
let rooms;

const photoForm = async () => formWith('leak.jpg', await aPicture().jpeg().toBuffer());
const signedAgreement = (entity_type, { id }, more = {}) =>
  readyDocument(service.admin, {
    document_type: 'Tenant TA',
    signing_status: 'signed',
    entity_type,
    entity_id: id,
    ...more,
  });

/** A tenant with one record of each kind that the portal shows. Each holds the tenant's name. */
async function settleIn(name, room, hasLeft = false) {
  const { admin } = service;
  const { tenancy, tenant } = await moveIn(
    service,
    { ...termsFor(hasLeft ? -300 : -15, 0), tenants: [aResident(name, 'Example')] },
    room,
  );
  const portal = await portalOf(service, tenant);
  const invoice = await charge(service, tenancy, 100, -20, `Parking of ${name}`);
  const receipt = await pay(service, tenancy, 40);

  const ticket = await portal.create('portal/tickets', { title: `Leak of ${name}` });
  await portal.create(`portal/tickets/${ticket.id}/photos`, await photoForm());
  const photo = await until(async () =>
    (await portal.read(`portal/tickets/${ticket.id}`)).photos.find(
      (one) => one.processing_status === 'ready',
    ),
  );

  const inspection = await admin.create('inspections', { tenancy_id: tenancy.id, kind: 'move_in' });
  await admin.create(`inspections/${inspection.id}/check-rest`);
  await admin.create(`inspections/${inspection.id}/complete`);
  const agreement = await signedAgreement('tenancy', tenancy);

  if (hasLeft) await admin.correct(`tenancies/${tenancy.id}`, { end_date: inDays(-16) });
  const settlement = await admin.create(`tenancies/${tenancy.id}/settle`, { date: inDays(0) });
  const own = {
    accounts: tenancy,
    invoices: invoice,
    receipts: receipt,
    tickets: ticket,
    photos: photo,
    inspections: inspection,
    agreements: agreement,
    settlements: settlement,
  };
  return { name, tenant, tenancy, portal, own };
}

beforeAll(async () => {
  const landlords = [{ contact_first_name: 'Landlady', contact_last_name: 'Lim' }];
  ({ rooms } = await homeWithRooms(service.admin, ['CMR', 'CMR'], { landlords }));
  people['a former tenant'] = await settleIn('Formerly', rooms[0], true);
  people['a tenant'] = await settleIn('Presently', rooms[0]);
  people['a flatmate'] = await settleIn('Alongside', rooms[1]);
});

const tenantRoutes = () =>
  routesOf(service.app).filter(
    ({ name, path }) => path.startsWith('portal/') && !EXPECTED_ACCESS[name].includes('signed out'),
  );

async function call({ portal }, method, path) {
  if (method === 'GET') return portal.download(path);
  return portal.post(path, path.endsWith('photos') ? await photoForm() : { text: 'Hello' });
}

describe.each(['a tenant', 'a flatmate', 'a former tenant'])('%s', (who) => {
  const othersOf = (caller) => Object.values(people).filter((one) => one !== caller);

  it("gets 404 from every route for each of somebody else's ids, and an answer for their own", async () => {
    const caller = people[who];
    const foreign = othersOf(caller).flatMap(({ own, tenant }) =>
      column([...Object.values(own), tenant], 'id'),
    );
    const routes = tenantRoutes().filter(({ path }) => path.includes(':id'));
    expect(routes.length).toBeGreaterThanOrEqual(11);

    for (const { method, path, name } of routes) {
      const statusFor = async (id) => [
        name,
        id,
        (await call(caller, method, path.replace(':id', id))).status,
      ];
      const { id } = caller.own[path.split('/')[1]];
      expect(await statusFor(id)).toEqual([name, id, method === 'GET' ? 200 : 201]);

      for (const other of [...foreign, 'INV-000001', 'TK-0001']) {
        // The limit on writes is not what this is about.
        await service.db.deleteFrom('sign_in_attempts').execute();
        expect(await statusFor(other)).toEqual([name, other, 404]);
      }
    }
  });

  it("cannot write to somebody else's tenancy", async () => {
    for (const { tenancy } of othersOf(people[who])) {
      const body = { tenancy_id: tenancy.id, title: 'Leak', kind: 'renewal' };
      for (const path of ['portal/tickets', 'portal/requests']) {
        expect((await people[who].portal.post(path, body)).status).toBe(404);
      }
    }
  });

  it('reads nothing of the others or of the landlord, in any list or PDF', async () => {
    const caller = people[who];
    const secrets = othersOf(caller).flatMap(({ name, tenancy, own }) => [
      name,
      tenancy.payment_reference,
      ...column(Object.values(own), 'id'),
    ]);

    let everything = '';
    for (const { path } of tenantRoutes().filter(({ method }) => method === 'GET')) {
      const { content } = await caller.portal.download(
        path.replace(':id', caller.own[path.split('/')[1]]?.id),
      );
      everything += path.endsWith('/pdf') ? String(await textOf(content)) : content.toString();
    }
    expect(everything).toContain(`Parking of ${caller.name}`);
    expect([...secrets, 'Landlady'].filter((secret) => everything.includes(secret))).toEqual([]);
  });
});

it('shows only what staff have shared of a ticket', async () => {
  const { portal, tenancy } = people['a flatmate'];
  const about = { property_id: rooms[1].property_id, tenancy_id: tenancy.id };
  const hidden = await service.admin.create('tickets', {
    ...about,
    title: 'Smokes',
    visible_to_tenant: false,
  });
  const ticket = await service.admin.create('tickets', {
    ...about,
    title: 'Door',
    description: 'Internal note',
  });
  const comment = (text, visible_to_tenant) =>
    service.admin.create('comments', {
      entity_type: 'ticket',
      entity_id: ticket.id,
      text,
      visible_to_tenant,
    });
  await comment('Internal comment', false);
  await service.admin.remove(`comments/${(await comment('Internal slip', true)).id}`);
  await comment('On Friday', true);
  const photo = await readyPhoto(service.admin, 'ticket', ticket);
  await service.admin.create(`tickets/${ticket.id}/resolve`, { resolution_notes: 'Internal cost' });

  const shown = await portal.read(`portal/tickets/${ticket.id}`);
  expect(shown).toMatchObject({
    status: 'resolved',
    has_reply: true,
    photos: [],
    comments: [{ text: 'On Friday', author: null, is_own: false }],
  });
  expect(JSON.stringify(shown)).not.toContain('Internal');
  expect((await portal.get(`portal/photos/${photo.id}`)).status).toBe(404);
  expect((await portal.get(`portal/tickets/${hidden.id}`)).status).toBe(404);
  expect(column(await portal.read('portal/tickets'), 'id')).not.toContain(hidden.id);
});

it('shows no draft, ID document, agreement filed under the room or unfinished inspection', async () => {
  const { portal, tenancy, tenant } = people['a tenant'];
  const before = column(await portal.read('portal/documents'), 'id');
  await signedAgreement('tenancy', tenancy, { signing_status: 'draft' });
  await signedAgreement('tenant', tenant, { document_type: 'ID Document' });
  await signedAgreement('tenancy', tenancy, { document_type: 'Landlord TA' });
  await signedAgreement('room', rooms[0]);
  await service.admin.create('inspections', { tenancy_id: tenancy.id, kind: 'move_out' });
  const own = await signedAgreement('tenant', tenant);

  expect(column(await portal.read('portal/documents'), 'id').sort()).toEqual(
    [...before, own.id].sort(),
  );
});

it.each([
  ['replaces the tenant', () => [aResident('Newcomer')]],
  [
    'joins the tenant',
    ({ id }) => [{ id }, aResident('Newcomer', 'Tan', { relationship_start_date: inDays(-5) })],
  ],
])(
  'brings the balance forward for somebody who %s, without the earlier papers',
  async (_, tenantsWith) => {
    const { tenancy, tenant } = await moveIn(service, { tenants: [aResident('Earlier')] });
    const old = await charge(service, tenancy, 100, -30, 'Earlier parking');
    await pay(service, tenancy, 30, inDays(-31));
    const { tenants } = await service.admin.correct(`tenancies/${tenancy.id}`, {
      tenants: tenantsWith(tenant),
    });
    const recent = await charge(service, tenancy, 50);
    const portal = await portalOf(
      service,
      tenants.find(({ name }) => name.startsWith('Newcomer')),
    );

    expect(await portal.read('portal/account')).toMatchObject({ balance: 120 });
    expect(column(await portal.read('portal/invoices'), 'id')).toEqual([recent.id]);
    expect(await portal.read('portal/receipts')).toEqual([]);
    expect((await portal.get(`portal/invoices/${old.id}/pdf`)).status).toBe(404);
    expect(await portal.read(`portal/accounts/${tenancy.id}/statement`)).toMatchObject([
      { description: 'Balance brought forward', amount: 70, balance: 70 },
      { amount: 50, balance: 120 },
    ]);
    const statement = String(
      await textOf((await portal.download(`portal/accounts/${tenancy.id}/statement/pdf`)).content),
    );
    expect([
      statement.includes('Balance owed $120.00'),
      statement.includes('Earlier parking'),
    ]).toEqual([true, false]);
  },
);

it('hides what was entered before a tenant was added, even on the same day', async () => {
  const { tenancy } = await moveIn(service, { tenants: [aResident('Earlier')] });
  const { property_id, id: tenancy_id } = tenancy;
  const enter = async () => [
    await signedAgreement('tenancy', tenancy),
    await service.admin.create('tickets', { property_id, tenancy_id, title: 'Door' }),
  ];
  await enter();
  const { tenants } = await service.admin.correct(`tenancies/${tenancy.id}`, {
    tenants: [aResident('Newcomer')],
  });
  const own = await enter();
  const portal = await portalOf(service, tenants[0]);

  const shown = [
    ...(await portal.read('portal/documents')),
    ...(await portal.read('portal/tickets')),
  ];
  expect(column(shown, 'id')).toEqual(column(own, 'id'));
});

it('keeps the reasons for a write-off and for its void from the tenant', async () => {
  const { tenancy, tenant } = await moveIn(service);
  await charge(service, tenancy, 100, -30);
  const writeOff = await service.admin.create(`tenancies/${tenancy.id}/write-off`, {
    reason: 'Private opinion',
  });
  await service.admin.create(`adjustments/${writeOff.id}/void`, { reason: 'Private doubt' });
  const portal = await portalOf(service, tenant);
  const path = `accounts/${tenancy.id}/statement`;

  expect((await portal.read(`portal/${path}`)).slice(1)).toMatchObject([
    { description: 'Write-off', amount: -100 },
    { description: 'Write-off reversed', amount: 100, balance: 100 },
  ]);
  const printed = String(await textOf((await portal.download(`portal/${path}/pdf`)).content));
  expect([printed.includes('Write-off reversed'), printed.includes('Private')]).toEqual([
    true,
    false,
  ]);
  expect(JSON.stringify(await service.admin.read(`tenancies/${tenancy.id}/statement`))).toContain(
    'Private opinion',
  );
});
