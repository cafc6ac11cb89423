import { sql } from 'kysely';
import { booksOf, column } from '../../../../test/books.js';
import { homeWithRooms, inDays, termsFor } from '../../../../test/examples.js';
import { readyPhoto } from '../../../../test/photos.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const publish = (publish_rooms) => service.admin.correct('settings', { publish_rooms });
const search = (query = '') => service.anonymous.read(`listing/rooms?${query}`);
const enquire = (body) => service.anonymous.post('listing/enquiries', body);
const photoStatus = async ({ id }) =>
  (await service.anonymous.download(`listing/rooms/${id}/photo`)).status;
const enquiriesOf = (name) => service.admin.list('enquiries', { filter: { q: name } });

const homes = [];

async function offer(types = ['CMR'], property = {}, asking_rent = 1200) {
  const home = await homeWithRooms(service.admin, types, {
    lease: termsFor(-400, 700),
    ...property,
  });
  for (const { id } of home.rooms) await service.admin.correct(`rooms/${id}`, { asking_rent });
  homes.push(home);
  return home;
}

async function withCover(room) {
  const photo = await readyPhoto(service.admin, 'room', room);
  await service.admin.correct(`rooms/${room.id}`, { cover_photo_id: photo.id });
  return photo;
}

/** The first free day that strangers see, or else what staff are told. The two must agree. */
async function standingOf({ id }) {
  const listed = (await search()).rooms.find((room) => room.id === id);
  const { reasons, available_from } = await service.admin.read(`rooms/${id}/listing`);
  expect(available_from).toBe(listed?.available_from ?? null);
  return listed?.available_from ?? reasons.join('. ');
}

afterEach(async () => {
  for (const { property } of homes.splice(0)) {
    await service.admin.correct(`properties/${property.id}`, { operational_status: 'inactive' });
  }
  await sql`delete from sign_in_attempts`.execute(service.db);
});

it('does not exist until it is published, nor once it is unpublished', async () => {
  const { room } = await offer();
  await withCover(room);
  const statuses = async () => [
    (await service.anonymous.get('listing/rooms')).status,
    await photoStatus(room),
    (await enquire({ name: 'Early Bird', phone: '91234567' })).status,
    (await enquire({})).status,
  ];

  expect(await statuses()).toEqual([404, 404, 404, 404]);
  expect(await enquiriesOf('Early Bird')).toEqual([]);
  await publish(true);
  expect(await statuses()).toEqual([200, 200, 200, 400]);
  await publish(false);
  expect(await statuses()).toEqual([404, 404, 404, 404]);
});

describe('once published', () => {
  beforeAll(() => publish(true));

  it('shows nothing that staff typed as text', async () => {
    const typed = 'Mdm Tan’s #08-03';
    const { room } = await offer(['MBR'], {
      property_name: typed,
      property_district: typed,
      property_postal_code: '238858',
      property_type: 'Apartment',
    });
    await service.admin.correct(`rooms/${room.id}`, {
      room_number: typed,
      room_description: typed,
      room_sqft: 180,
      furniture_bed_type: 'Queen',
      amenities: ['Desk'],
    });
    await books.letRoom(termsFor(-200, 20), room);

    expect((await search()).rooms).toEqual([
      {
        id: room.id,
        room_type: 'MBR',
        room_sqft: 180,
        furniture_bed_type: 'Queen',
        amenities: ['Desk'],
        asking_rent: 1200,
        available_from: inDays(21),
        property_type: 'Apartment',
        district: { code: 'D09', name: 'Orchard, Cairnhill, River Valley' },
        photo_url: null,
      },
    ]);
  });

  it('lists a room that is free within 90 days, and tells staff why another is left out', async () => {
    const { rooms } = await offer(Array(8).fill('CMR'));
    const [empty, soon, late, rolling, offered, leaving, unpriced, held] = rooms;
    await books.letRoom(termsFor(-300, -50), empty);
    await books.letRoom(termsFor(-200, 89), soon);
    await books.letRoom(termsFor(-200, 90), late);
    await books.letRoom({ start_date: inDays(-9), end_date: null, rolling: true }, rolling);
    const setRenewal = async (room, state) =>
      books.act(await books.letRoom(termsFor(-200, 30), room), 'renewal-state', state);
    await setRenewal(offered, { renewal_state: 'offered', offered_rent: 1300 });
    await setRenewal(leaving, { renewal_state: 'leaving' });
    await service.admin.correct(`rooms/${unpriced.id}`, { asking_rent: null });
    const enquiry = await service.admin.create('enquiries', { name: 'Keen', phone: '91234567' });
    await service.admin.create(`enquiries/${enquiry.id}/hold`, {
      room_id: held.id,
      move_in_date: inDays(9),
      hold_until: inDays(3),
    });

    expect(await Promise.all(rooms.map(standingOf))).toEqual([
      inDays(0),
      inDays(90),
      'It is not free within 90 days',
      expect.stringContaining('let with no end date'),
      'A renewal has been offered or accepted',
      inDays(31),
      'It has no asking rent',
      expect.stringContaining('held'),
    ]);
  });

  it("lists no room whose property's lease is too short, or whose Whole Unit may be renewed", async () => {
    const ending = await offer(['CMR'], { lease: termsFor(-400, 60) });
    const whole = await offer(['Whole Unit', 'CMR']);
    const tenancy = await books.letRoom(termsFor(-200, 30), whole.rooms[0]);
    expect(await standingOf(whole.rooms[1])).toBe(inDays(31));
    await books.act(tenancy, 'renewal-state', { renewal_state: 'accepted' });

    expect(await standingOf(ending.room)).toMatch(/lease leaves less than/);
    expect(await standingOf(whole.rooms[1])).toMatch(/renewal/);
  });

  it('filters and pages the rooms, and refuses a search that it cannot read', async () => {
    await offer(Array(24).fill('CMR'), { property_postal_code: '018989' }, 900);
    const { room } = await offer(
      ['STU'],
      { property_postal_code: '018989', property_district: 'D15' },
      2000,
    );
    await books.letRoom(termsFor(-200, 9), room);

    expect(await search()).toMatchObject({
      total: 25,
      page_count: 2,
      rooms: { length: 24 },
      room_types: ['CMR', 'STU'],
      districts: [{ code: 'D01' }, { code: 'D15' }],
    });
    for (const query of ['page=2', 'page=9', 'room_type=STU', 'district=D15&max_rent=2000']) {
      expect(column((await search(query)).rooms, 'id')).toEqual([room.id]);
    }
    expect((await search('max_rent=1999')).total).toBe(24);
    expect((await search(`free_by=${inDays(9)}`)).total).toBe(24);
    for (const query of [
      'page=0',
      'max_rent=cheap',
      'district=D99',
      'free_by=soon',
      'page=1&page=2',
    ]) {
      expect((await service.anonymous.get(`listing/rooms?${query}`)).status).toBe(400);
    }
  });

  it('serves the cover photo of a listed room, and no other photo', async () => {
    const {
      rooms: [covered, plain, taken],
    } = await offer(['CMR', 'CMR', 'CMR']);
    const cover = await withCover(covered);
    const other = await readyPhoto(service.admin, 'room', plain);
    await withCover(taken);
    await books.letRoom(termsFor(0, 300), taken);

    const { photo_url } = (await search()).rooms.find(({ id }) => id === covered.id);
    const thumbnail = await service.admin.download(`documents/${cover.id}/thumbnail`);
    expect((await service.anonymous.download(photo_url)).content).toEqual(thumbnail.content);
    expect(await Promise.all([plain, taken, cover, other].map(photoStatus))).toEqual([
      404, 404, 404, 404,
    ]);

    await service.admin.remove(`documents/${cover.id}`);
    expect(await photoStatus(covered)).toBe(404);
  });

  it('stores an enquiry once, with only what a stranger may set, and says nothing of it', async () => {
    const { room } = await offer();
    const given = {
      name: 'Ines <b>Twice</b>',
      email: 'ines@example.com',
      partner_name: 'Bo',
      room_id: room.id,
      budget: 1250.5,
      move_in_date: inDays(20),
    };
    const body = {
      ...given,
      message: 'Is it quiet?',
      source: 'Referral',
      assignee_id: service.admin.session.user.id,
    };

    const answers = await Promise.all([enquire(body), enquire(body)]);
    expect(answers.map(({ status, body }) => [status, body])).toEqual([
      [200, {}],
      [200, {}],
    ]);
    expect(await enquiriesOf('Twice')).toMatchObject([
      { ...given, notes: 'Is it quiet?', source: 'Website', status: 'new', assignee_id: null },
    ]);
  });

  it.each([
    ['email', { phone: null }],
    ['phone', { phone: 'call me' }],
    ['message', { message: 'x'.repeat(1001) }],
    ['budget', { budget: -1 }],
    ['name', { name: ' ' }],
  ])('refuses a bad %s', async (field, values) => {
    const { status, body } = await enquire({ name: 'Careless', phone: '91234567', ...values });
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  it('answers alike for a room that is not listed and for one that does not exist', async () => {
    const { room, property } = await offer();
    await books.letRoom(termsFor(0, 300), room);

    for (const { id } of [room, property]) {
      const { status, body } = await enquire({ name: 'Late', phone: '91234567', room_id: id });
      expect([status, body.errors]).toEqual([400, { room_id: 'This room is no longer available' }]);
    }
  });

  it('takes ten enquiries an hour from one address', async () => {
    const statuses = [];
    for (let count = 0; count < 11; count += 1) {
      statuses.push((await enquire({ name: `Flood ${count}`, phone: '91234567' })).status);
    }

    expect(statuses).toEqual([...Array(10).fill(200), 429]);
    expect(await enquiriesOf('Flood')).toHaveLength(10);
  });
});
