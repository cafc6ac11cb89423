import { homeWithRooms } from '../../../../test/examples.js';
import { readyPhoto } from '../../../../test/photos.js';
import { connectReader } from '../../../../test/reporting.js';
import { formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();

async function newRooms() {
  const home = await homeWithRooms(service.admin, ['CMR', 'CMR']);
  return { ...home, path: `rooms/${home.room.id}` };
}

it('keeps an asking rent and amenities through a PUT that leaves them out', async () => {
  const { room, path } = await newRooms();
  await service.admin.correct(path, { asking_rent: 1450.5, amenities: ['desk', 'Aircon', 'Desk'] });

  expect(await service.admin.correct(path, { room_sqft: 120 })).toMatchObject({
    asking_rent: 1450.5,
    amenities: ['Aircon', 'Desk'],
  });
  const reader = await connectReader(service);
  const rows = await reader.read(
    `select asking_rent, amenities from rooms where id = '${room.id}'`,
  );
  await reader.close();
  expect(rows).toEqual([{ asking_rent: '1450.50', amenities: 'Aircon; Desk' }]);
});

it('reverts an edit of the amenities, and takes an empty list for none', async () => {
  const { path } = await newRooms();
  const { version } = await service.admin.read(path);
  expect(await service.admin.correct(path, { amenities: [] })).toMatchObject({ version });

  await service.admin.correct(path, { amenities: ['Gym'] });
  const edit = (await service.admin.read(`${path}/history`)).at(-1);
  expect(edit.changes).toMatchObject([{ label: 'Amenities', before: null, after: 'Gym' }]);
  await service.admin.create(`${path}/history/${edit.id}/revert`);
  expect((await service.admin.read(path)).amenities).toBeNull();
});

it.each([{ asking_rent: 0 }, { amenities: ['Moat'] }, { amenities: [null] }, { amenities: 3 }])(
  'refuses %j',
  async (values) => {
    const { status, body } = await service.admin.put((await newRooms()).path, values);
    expect([status, Object.keys(body.errors)]).toEqual([400, Object.keys(values)]);
  },
);

it('imports and exports an asking rent and amenities', async () => {
  const { property } = await newRooms();
  const csv = [
    'Property code,Room number,Room type,Room condition,Asking rent,Amenities',
    `${property.property_code},LOFT,STU,Good,"2,100",wi-fi; Balcony`,
  ].join('\n');
  await service.admin.create('imports/rooms', formWith('rooms.csv', Buffer.from(csv)));

  expect(await service.admin.list('rooms', { filter: { room_number: 'LOFT' } })).toMatchObject([
    { asking_rent: 2100, amenities: ['Wi-Fi', 'Balcony'] },
  ]);
  const again = await service.admin.create(
    'imports/rooms',
    formWith('again.csv', Buffer.from(csv)),
  );
  expect(again).toMatchObject({ created: 0, unchanged: 1 });

  const { content } = await service.admin.download('exports/rooms?format=csv');
  expect(content.toString()).toContain('2100.00,"Wi-Fi; Balcony"');
});

it("takes only one of the room's own photos as its cover", async () => {
  const { rooms, property, path } = await newRooms();
  const others = [
    await readyPhoto(service.admin, 'room', rooms[1]),
    await readyPhoto(service.admin, 'property', property),
  ];

  for (const { id } of [...others, property]) {
    const { status, body } = await service.admin.put(path, { cover_photo_id: id });
    expect([status, Object.keys(body.errors)]).toEqual([400, ['cover_photo_id']]);
  }
});

it('has no cover while the photo is deleted, and has it again once that is restored', async () => {
  const { room, path } = await newRooms();
  const photo = await readyPhoto(service.admin, 'room', room);
  const covered = await service.admin.correct(path, { cover_photo_id: photo.id });
  expect(await service.admin.read(`${path}?as_of=${new Date().toISOString()}`)).toEqual(covered);

  await service.admin.remove(`documents/${photo.id}`);
  const shown = await service.admin.read(path);
  expect(shown.cover_photo_id).toBeNull();
  await service.admin.correct(path, { ...shown, room_sqft: 99 });

  await service.admin.create(`documents/${photo.id}/restore`);
  expect((await service.admin.read(path)).cover_photo_id).toBe(photo.id);
});
