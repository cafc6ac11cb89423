import { given, record } from '../../../../test/decisions.js';
import { aProperty, aRoom } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { propertyRecord } from '#modules/portfolio';
import { rooms } from './index.js';

const service = useService();
const newProperty = (overrides?) => service.admin.create('properties', aProperty(overrides));
const bulkCreate = ({ id }) =>
  service.admin.post('rooms/bulk', { property_id: id, room_condition: 'Good', digital_lock: true });
const numbersOf = (created) => created.map((room) => room.room_number);
const givenProperty = (fields = {}, ...later) =>
  record(propertyRecord, { PropertyCreated: { landlords: [], ...fields } }, ...later);
const errorOf = (outcome) => outcome.catch((error) => error);

describe('Bulk Create', () => {
  it("creates rooms from the property's room counts, with the shared settings", async () => {
    const property = await newProperty({ specs_total_stu: 1 });
    const { status, body } = await bulkCreate(property);

    expect(status).toBe(201);
    expect(numbersOf(body)).toEqual(['CMR01', 'CMR02', 'MBR01', 'STU01']);
    expect(body[2]).toMatchObject({
      room_id: 'R-0003',
      room_type: 'MBR',
      room_condition: 'Good',
      digital_lock: true,
      property_id: property.id,
      property: { property_id: property.property_id, property_name: 'Marina Court' },
    });
  });

  it('makes only the missing numbers when it runs again', async () => {
    const property = await newProperty();
    await service.admin.create('rooms', aRoom(property, { room_number: 'cmr02' }));

    expect(numbersOf((await bulkCreate(property)).body)).toEqual(['CMR01', 'MBR01']);
    expect((await bulkCreate(property)).body).toEqual([]);
  });

  it('creates the maximum number of rooms in one commit, and they can be deleted and restored', async () => {
    const counts = { specs_total_cmr: 99, specs_total_mbr: 99, specs_total_stu: 99 };
    const property = await newProperty(counts);
    await bulkCreate(property);
    await service.admin.remove(`properties/${property.id}`);

    expect(await service.admin.create(`properties/${property.id}/restore`)).toMatchObject({
      room_count: 297,
    });
  });

  it('refuses a setting that it does not know', async () => {
    const request = { property_id: (await newProperty()).id, room_condition: 'Good', lock: true };
    const { body } = await service.admin.post('rooms/bulk', request);

    expect(body.errors).toEqual({ lock: 'lock is not a known field' });
  });

  it('refuses a property without counts', async () => {
    const property = givenProperty({ specs_total_cmr: 0 });
    const body = { property_id: property.id, room_condition: 'Good' };

    await expect(given(property).when(rooms.actions.bulkCreate, body)).rejects.toMatchObject({
      status: 409,
      message: 'Property has no room specifications',
    });
  });
});

describe('a single room', () => {
  it('names its missing fields', async () => {
    const { errors } = await errorOf(
      given().when(rooms.actions.create, { vacant: true, room_sqft: 0 }),
    );

    expect(errors).toEqual({
      property_id: 'Must select a property',
      room_type: 'Room type is required',
      room_number: 'Room number is required',
      room_condition: 'Room condition is required',
      room_sqft: 'Square feet must be positive',
    });
  });

  it('needs a tenant unless it is vacant', async () => {
    const room = aRoom(givenProperty(), { vacant: false });
    const { errors } = await errorOf(given().when(rooms.actions.create, room));

    expect(errors).toMatchObject({ tenants: 'At least one tenant is required' });
  });

  it('has a number that is unique within its property only', async () => {
    const [here, there] = [await newProperty(), await newProperty()];
    const post = (property, room_number) =>
      service.admin.post('rooms', aRoom(property, { room_number }));

    const statuses = [await post(here, 'A1'), await post(here, 'a1'), await post(there, 'A1')];

    expect(statuses.map(({ status }) => status)).toEqual([201, 409, 201]);
  });

  it('is corrected field by field, and stays in its property', async () => {
    const [home, other] = [await newProperty(), await newProperty()];
    const room = await service.admin.create('rooms', aRoom(home, { room_sqft: 120.5 }));

    const corrected = await service.admin.correct(`rooms/${room.room_id}`, {
      maintenance_last_cleaning_date: '2026-03-01',
      property_id: other.id,
    });

    expect(corrected).toMatchObject({
      version: 2,
      room_sqft: 120.5,
      maintenance_last_cleaning_date: '2026-03-01',
      property_id: home.id,
    });
  });

  it('cannot be added to a deleted property', async () => {
    const property = givenProperty({}, { PropertyDeleted: {} });

    const { errors } = await errorOf(given(property).when(rooms.actions.create, aRoom(property)));

    expect(errors).toEqual({ property_id: 'Property not found' });
  });
});
