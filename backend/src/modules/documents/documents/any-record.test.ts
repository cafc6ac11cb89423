import { linkedTo, readyDocument } from '../../../../test/documents.js';
import { aTenancy, homeWithRooms, inDays, termsFor } from '../../../../test/examples.js';
import { aPdf, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const upload = (entity_type, entity, document_type, name?) =>
  readyDocument(service.admin, linkedTo(entity, { entity_type, document_type }), name);
const named = (contact_first_name, contact_last_name) => ({
  contact_first_name,
  contact_last_name,
});

let property, room, tenancy, vendor, bill;

beforeAll(async () => {
  const { admin } = service;
  const lease = { start_date: '2020-01-01', end_date: '2021-12-31', monthly_rent: 100 };
  const former = await homeWithRooms(admin, ['CMR'], {
    lease,
    landlords: [named('Arun', 'Pillai')],
  });
  property = former.property;

  ({ room } = await homeWithRooms(admin));
  const tenants = [named('Zara', 'Lim'), named('Ravi', 'Nair')];
  tenancy = await admin.create('tenancies', aTenancy(room, { ...termsFor(-300, -200), tenants }));

  vendor = await admin.create('vendors', named('Ben', 'Goh'));
  const cost = { category: 'repair', description: 'Tap', amount: 80, date: inDays(-1) };
  bill = await admin.create('bills', { ...cost, property_id: property.id, payee_id: vendor.id });
});

it.each([
  ['tenancy', 'tenancy', 'tenancies', () => tenancy],
  ['bill', 'bill', 'bills', () => bill],
  ['lease', 'property-lease', 'property-leases', () => property.lease],
  ['property_lease', 'property-lease', 'property-leases', () => property.lease],
  ['vendor', 'contact', 'vendors', () => vendor],
])('links a document to a %s', async (spelling, entity_type, resource, record) => {
  const { id, links } = await upload(spelling, record(), 'Other');
  expect(links).toMatchObject([{ entity_type, resource, entity_id: record().id }]);

  const filter = { entity_type: spelling, entity_id: record().id, q: links[0].display_id, id };
  expect(await service.admin.list('documents', { filter })).toHaveLength(1);
});

it('keeps an Invoice out of the agreements, their counter and the agenda', async () => {
  const { admin } = service;
  const invoice = await upload('bill', bill, 'Invoice');

  expect(invoice).toMatchObject({
    signing_status: 'not_applicable',
    next_signing_statuses: [],
    document_category: null,
    bucket: 'other-documents',
  });
  expect(await admin.list('documents', { filter: { is_agreement: true } })).toEqual([]);
  expect((await admin.read('counters')).agreements).toBe(0);
  expect(JSON.stringify(await admin.read('overviews/operational'))).not.toContain(invoice.id);
  expect(
    (await admin.put(`documents/${invoice.id}`, { signing_status: 'draft' })).body,
  ).toMatchObject({
    message: 'The type Invoice has no signing status',
  });
});

it.each([
  ['Invoice', 'signed'],
  ['Tenant TA', 'not_applicable'],
])('refuses a new %s that is %s', async (document_type, signing_status) => {
  const form = formWith(
    'a.pdf',
    await aPdf(),
    linkedTo(property, { document_type, signing_status }),
  );
  const { status, body } = await service.admin.post('documents', form);
  expect([status, Object.keys(body.errors)]).toEqual([400, ['signing_status']]);
});

it('gives an agreement its signing status back when a change of type is reverted', async () => {
  const { admin } = service;
  const signed = await readyDocument(admin, linkedTo(property, { signing_status: 'signed' }));
  const path = `documents/${signed.id}`;

  const other = await admin.correct(path, { ...signed, document_type: 'Other' });
  expect(other.signing_status).toBe('not_applicable');

  const edit = (await admin.read(`${path}/history`)).at(-1);
  expect(await admin.create(`${path}/history/${edit.id}/revert`)).toMatchObject({
    document_type: 'Landlord TA',
    signing_status: 'signed',
  });
});

describe('an agreement on a tenancy or a lease', () => {
  let onTenancy, onLease;
  const idsOf = async (filter) =>
    (await service.admin.list('documents', { filter })).map(({ id }) => id);

  beforeAll(async () => {
    onTenancy = await upload('tenancy', tenancy, 'Tenant TA', 'Quince.pdf');
    onLease = await upload('lease', property.lease, 'Landlord TA');
  });

  it('is found by whatever finds its record or a parent, and names the parents', async () => {
    const home = `${room.room_number}, ${room.property.property_name}`;
    expect(onTenancy.links).toMatchObject([{ context: home }]);

    for (const q of ['zara', `quince ravi ${home}`])
      expect(await idsOf({ q })).toContain(onTenancy.id);
    expect(await idsOf({ q: property.property_name })).toContain(onLease.id);
    expect(await idsOf({ q: 'zara' })).not.toContain(onLease.id);
    const invoice = await upload('bill', bill, 'Invoice');
    expect(await idsOf({ q: 'goh' })).toContain(invoice.id);
  });

  it('shows on the room or the property, unlike other documents', async () => {
    await upload('tenancy', tenancy, 'Other');
    const onRoom = await upload('room', room, 'Tenant TA');

    expect(await idsOf({ shown_on: room.id })).toEqual([onTenancy.id, onRoom.id]);
    expect(await idsOf({ entity_id: room.id })).toEqual([onRoom.id]);
    expect(await idsOf({ shown_on: property.id })).toContain(onLease.id);
    expect(await idsOf({ shown_on: room.property.id })).toEqual([]);
  });

  it('keeps the usual heading in the global search until another type matches too', async () => {
    const groups = () => service.admin.read('search?q=quince');
    expect((await groups())[0]).not.toHaveProperty('heading');
    await upload('bill', bill, 'Invoice', 'Quince tree.pdf');
    expect(await groups()).toMatchObject([{ heading: 'Documents', total: 2 }]);
  });
});

describe('erasure', () => {
  /** The title of each document after the erasure, or the status of a request for a missing file. */
  async function afterErasing(path, documents) {
    await service.admin.create(`${path}/erase`);
    const titles = [];
    for (const { id } of documents) {
      const { status } = await service.admin.download(`documents/${id}/content`);
      titles.push(
        status === 200 ? (await service.admin.read(`documents/${id}`)).document_title : status,
      );
    }
    expect((await service.verify()).differences).toEqual([]);
    return titles;
  }

  it('goes by the names on a shared tenancy, as on a room, and by a unique name elsewhere', async () => {
    const documents = [
      await upload('tenancy', tenancy, 'Tenant TA', 'TA Zara Lim.pdf'),
      await upload('tenancy', tenancy, 'Other', 'House rules.pdf'),
      await upload('tenancy', tenancy, 'ID Document', 'Lim Zara.pdf'),
      await upload('tenancy', tenancy, 'ID Document', 'Ravi Nair.pdf'),
      await upload('tenancy', tenancy, 'ID Document', 'scan.pdf'),
      await upload('lease', property.lease, 'Other', 'Complaint by Zara Lim.pdf'),
    ];
    const zara = tenancy.tenants.find(({ name }) => name === 'Zara Lim');

    expect(await afterErasing(`tenants/${zara.id}`, documents)).toEqual([
      'Tenant TA (name erased)',
      'House rules.pdf',
      404,
      'Ravi Nair.pdf',
      'scan.pdf',
      'Other (name erased)',
    ]);
  });

  it("keeps the files of a payee's bills and payments, without their names", async () => {
    const paid = { bill_id: bill.id, amount: 80, date: inDays(0), payment_method: 'PayNow' };
    const payment = await service.admin.create('payments', paid);
    const documents = [
      await upload('bill', bill, 'Invoice', 'Ben plumbing.pdf'),
      await upload('payment', payment, 'Other', 'Transfer to Ben.pdf'),
    ];

    expect(await afterErasing(`vendors/${vendor.id}`, documents)).toEqual([
      'Invoice (name erased)',
      'Other (name erased)',
    ]);
  });

  it("goes by the landlord's name on a lease", async () => {
    const documents = [
      await upload('lease', property.lease, 'Landlord TA', 'Arun Pillai TA.pdf'),
      await upload('lease', property.lease, 'Other', 'Floor plan.pdf'),
    ];

    expect(await afterErasing(`landlords/${property.landlords[0].id}`, documents)).toEqual([
      'Landlord TA (name erased)',
      'Floor plan.pdf',
    ]);
  });
});
