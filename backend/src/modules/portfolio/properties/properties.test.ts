import { aProperty, freshCode, LEASE, namesOf } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const create = (overrides?) => service.admin.create('properties', aProperty(overrides));
const landlordNames = (property) => namesOf(property.landlords);

describe('creating a property', () => {
  it('records the property, its agent, lease and landlords, and answers as a GET would', async () => {
    const response = await service.admin.post(
      'properties',
      aProperty({
        property_floor_number: '08',
        property_postal_code: '018989',
        agent: { contact_first_name: 'Wei', company_agency_name: 'Example Realty' },
        lease: { ...LEASE, monthly_rent: 4350.55, renewal_option: 'Yes' },
        landlords: [{ contact_first_name: '美玲' }, { contact_first_name: 'Arjun' }],
      }),
    );

    expect(response.status).toBe(201);
    expect(response.body).toMatchObject({
      property_id: 'P-0001',
      version: 1,
      property_floor_number: '08',
      property_postal_code: '018989',
      operational_status: 'active',
      total_rooms: 3,
      system_created_by: service.admin.session.user.id,
      agent: { name: 'Wei', company_agency_name: 'Example Realty' },
      lease: { lease_id: 'L-0001', start_date: '2025-07-01', monthly_rent: 4350.55 },
    });
    expect(landlordNames(response.body)).toEqual(['美玲*', 'Arjun']);
    expect(await service.admin.read(`properties/${response.body.id}`)).toEqual(response.body);
    expect(await service.admin.read('properties/P-0001')).toEqual(response.body);
  });

  it('links existing contacts, and honours the choice of main landlord', async () => {
    const first = await create({ agent: { contact_first_name: 'Devi' } });
    const second = await create({
      acquisition_agent_id: first.agent.id,
      landlords: [
        { landlord_id: first.landlords[0].landlord_id },
        { contact_first_name: 'Siti', main_landlord: true },
      ],
    });

    expect(second.agent.id).toBe(first.agent.id);
    expect(landlordNames(second)).toEqual(['Mei Ling Tan', 'Siti*']);
  });

  it('stores empty text as null, and options in their own spelling', async () => {
    const property = await create({ property_notes: '  ', operational_status: 'Renovation' });

    expect(property).toMatchObject({ property_notes: null, operational_status: 'renovation' });
  });

  it('keeps line ends in notes only', async () => {
    const property = await create({ property_name: 'Two\r\nlines', property_notes: 'Two\nlines' });

    expect(property).toMatchObject({ property_name: 'Two lines', property_notes: 'Two\nlines' });
  });

  it('refuses a code that a live property has, in any letter case', async () => {
    const holder = await create({ property_code: 'zq1' });
    const response = await service.admin.post('properties', aProperty({ property_code: 'ZQ1' }));

    expect(response.status).toBe(409);
    expect(response.body.errors).toEqual({
      property_code: `Marina Court (${holder.property_id}) already has the code zq1`,
    });
  });

  it('gives a code to exactly one of several concurrent requests', async () => {
    const body = aProperty();
    const attempts = Array.from({ length: 8 }, () => service.admin.post('properties', body));
    const statuses = (await Promise.all(attempts)).map(({ status }) => status);

    expect(statuses.sort()).toEqual([201, 409, 409, 409, 409, 409, 409, 409]);
  });

  it('leaves no new contact behind when a later part is refused', async () => {
    const agentOnly = await create({ agent: { contact_first_name: 'Agent' } });
    const before = await service.eventCount();

    const response = await service.admin.post(
      'properties',
      aProperty({
        landlords: [{ contact_first_name: 'New' }, { landlord_id: agentOnly.agent.id }],
      }),
    );

    expect(response.body.errors).toEqual({ 'landlords.1.landlord_id': 'Landlord not found' });
    expect(await service.eventCount()).toBe(before);
  });

  it('warns of a contact with the same email, and of a field that it does not know', async () => {
    const landlords = [{ contact_first_name: 'Twin', personal_email: 'twin@example.com' }];
    const first = await create({ landlords });
    const second = await create({ landlords, lease: { ...LEASE, secuirty_deposit: 1 } });

    expect(second.warnings).toEqual([
      `Landlord ${first.landlords[0].contact_id} has the same email`,
      'These fields are not known and were ignored: lease.secuirty_deposit',
    ]);
  });
});

describe('correcting a property', () => {
  const put = (property, body) => service.admin.put(`properties/${property.id}`, body);

  it('keeps absent fields, clears null ones and ignores read-only ones', async () => {
    const property = await create({ property_notes: 'Corner unit', property_district: 'D01' });
    const { body } = await put(property, { property_notes: null, property_id: 'P-9', id: 'x' });

    expect(body).toMatchObject({
      id: property.id,
      property_id: property.property_id,
      version: 2,
      property_notes: null,
      property_district: 'D01',
    });
  });

  it('writes nothing when the whole record comes back unchanged', async () => {
    const property = await create({ agent: { contact_first_name: 'Wei' } });
    const before = await service.eventCount();

    expect((await put(property, property)).body).toEqual(property);
    expect(await service.eventCount()).toBe(before);
  });

  it('refuses a stale version of the property or of its lease, and changes nothing', async () => {
    const opened = await create();
    await service.admin.correct(`property-leases/${opened.lease.id}`, { monthly_rent: 7000 });
    const staleLease = await put(opened, { ...opened, property_name: 'Mine' });
    await put(opened, { property_name: 'Theirs' });
    const staleProperty = await put(opened, { version: opened.version, property_name: 'Mine' });

    expect([staleLease.status, staleProperty.status]).toEqual([409, 409]);
    expect(Object.keys(staleLease.body.errors)).toEqual(['lease.version']);
    expect(await service.admin.read(`properties/${opened.id}`)).toMatchObject({
      property_name: 'Theirs',
      lease: { monthly_rent: 7000 },
    });
  });

  it("refuses a stale change of the lease by the property's version alone", async () => {
    const property = await create();
    const setRent = (monthly_rent) => put(property, { version: 1, lease: { monthly_rent } });

    expect([(await setRent(7000)).status, (await setRent(5000)).status]).toEqual([200, 409]);
  });

  it('takes a landlord by plain id too, and says that their details are not changed here', async () => {
    const property = await create();
    const { id, contact_id } = property.landlords[0];
    const { body } = await put(property, { landlords: [{ id, contact_first_name: 'Meiling' }] });

    expect(body.landlords).toEqual(property.landlords);
    expect(body.warnings).toEqual([
      `Landlord ${contact_id} is corrected on their own record, so this was ignored: contact_first_name`,
    ]);
  });

  it('changes or clears the agent by either of the fields that name it', async () => {
    const { agent: other } = await create({ agent: { contact_first_name: 'Other' } });
    const property = await create({ agent: { contact_first_name: 'Wei' } });

    const { body: swapped } = await put(property, { ...property, agent: other });
    const { body: cleared } = await put(property, { ...swapped, agent: null });
    const both = await put(property, {
      acquisition_agent_id: other.id,
      agent: { contact_first_name: 'New' },
    });

    expect([swapped.agent.name, cleared.acquisition_agent_id, both.status]).toEqual([
      'Other',
      null,
      400,
    ]);
  });

  it('suggests the district and the term until a user enters them', async () => {
    const property = await create({ property_postal_code: '018989' });
    const shown = ({ property_district, lease }) => [property_district, lease.term];

    const moved = await put(property, {
      property_postal_code: '238858',
      lease: { end_date: '2026-06-30' },
    });
    await put(property, { property_district: 'Orchard', lease: { term: 11 } });
    const chosen = await put(property, {
      property_postal_code: '427001',
      lease: { end_date: '2028-06-30' },
    });

    expect([property, moved.body, chosen.body].map(shown)).toEqual([
      ['D01', 24],
      ['D09', 12],
      ['Orchard', 11],
    ]);
  });

  it('replaces the landlords, and keeps the main one unless told otherwise', async () => {
    const property = await create();
    const kept = { landlord_id: property.landlords[0].landlord_id };

    const added = await put(property, { landlords: [{ contact_first_name: 'Arjun' }, kept] });
    const removed = await put(property, { landlords: [added.body.landlords[0]] });

    expect(landlordNames(added.body)).toEqual(['Arjun', 'Mei Ling Tan*']);
    expect(landlordNames(removed.body)).toEqual(['Arjun*']);
  });

  it.each([
    [{ property_name: null }, { property_name: 'Property name is required' }],
    [{ operational_status: '' }, { operational_status: 'Status is required' }],
    [{ lease: null }, { lease: 'A lease cannot be cleared; delete it instead' }],
    [{ landlords: [] }, { landlords: 'At least one landlord is required' }],
    [{ lease: { monthly_rent: null } }, { 'lease.monthly_rent': 'Monthly rent is required' }],
    [
      { lease: { end_date: '2025-06-30' } },
      { 'lease.end_date': 'End date cannot be before start date' },
    ],
  ])('refuses %j', async (changes, errors) => {
    const response = await put(await create(), changes);

    expect([response.status, response.body.errors]).toEqual([400, errors]);
  });

  it('may change the letter case of its own code, but not take that of another', async () => {
    const code = `x${freshCode().slice(1)}`;
    const [property, other] = [await create({ property_code: code }), await create()];

    expect((await put(property, { property_code: code.toUpperCase() })).status).toBe(200);
    expect((await put(other, { property_code: code })).status).toBe(409);
  });
});

describe('the history of a property', () => {
  it('lists who changed what, including the lease, oldest first', async () => {
    const { id } = await create();
    const colleague = await service.signInAs('staff');
    await colleague.correct(`properties/${id}`, { lease: { monthly_rent: 6300.5 } });
    await colleague.remove(`properties/${id}`);
    await service.admin.create(`properties/${id}/restore`);

    const history = await service.admin.read(`properties/${id}/history`);

    expect(history.map(({ summary, actor }) => `${summary} by ${actor.name}`)).toEqual([
      'Property created by Administrator',
      'Property lease added by Administrator',
      'Property lease corrected by Test staff',
      'Property deleted by Test staff',
      'Property restored by Administrator',
    ]);
    expect(history[0].changes).toContainEqual(
      expect.objectContaining({ field: 'landlords', after: 'Mei Ling Tan (main)' }),
    );
    expect(history[2].changes).toEqual([
      { field: 'monthly_rent', label: 'Monthly rent', kind: 'money', before: 6200, after: 6300.5 },
    ]);
  });

  it('shows the property as it was at an instant, and not before it existed', async () => {
    const original = await create();
    const path = `properties/${original.id}`;
    await service.admin.create('rooms/bulk', { property_id: original.id, room_condition: 'Good' });
    await service.admin.correct(path, {
      property_name: 'Renamed',
      lease: { monthly_rent: 1 },
      landlords: [{ contact_first_name: 'Buyer' }],
    });

    expect(await service.admin.read(`${path}?as_of=${original.system_created_at}`)).toEqual(
      original,
    );
    expect((await service.admin.get(`${path}?as_of=2020-01-01T00:00:00Z`)).status).toBe(404);
  });
});

it('offers the types and statuses that are in use', async () => {
  await create({ property_type: 'Shophouse' });

  expect(await service.admin.read('properties/options')).toEqual({
    property_type: ['Condominium', 'Shophouse'],
    operational_status: ['active', 'renovation'],
  });
});
