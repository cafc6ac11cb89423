import { dayInSingapore } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import { booksOf } from '../../../../test/books.js';
import { inDays, termsFor } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { rentOfEmptyDays } from './lost-rent.js';

const service = useService();
const books = booksOf(service);

const ask = (room, asking_rent) => service.admin.correct(`rooms/${room.id}`, { asking_rent });
const lostIn = (rent, days) => toDollars(rentOfEmptyDays(toCents(rent), days, dayInSingapore()));

async function lossesOf({ property, rooms }) {
  const rows = await service.admin.list('tenant-vacancies', {
    filter: { property_id: property.id },
  });
  return rooms
    .map((room) => rows.find(({ id }) => id === room.id))
    .map((row) => [row.lost_rent_basis, row.lost_per_month, row.lost_so_far]);
}

it.each([
  ['no day', 1200_00, 0, '2026-04-01', 0],
  ['15 to 31 March', 1200_00, 17, '2026-04-01', 658_06],
  ['15 March to 30 April', 1200_00, 47, '2026-05-01', 1858_06],
  ['15 to 29 February of a leap year', 1450_00, 15, '2024-03-01', 750_00],
])('prorates as rent is billed: %s', (_, rent, days, today, lost) => {
  expect(rentOfEmptyDays(rent, days, today)).toBe(lost);
});

it('counts an empty room at its asking rent, or else its last rent, or says that it cannot', async () => {
  const home = await books.newHome(['CMR', 'CMR', 'CMR', 'CMR', 'CMR']);
  const [asked, letBefore, neverLet, occupied, reserved] = home.rooms;
  for (const room of [asked, occupied, reserved]) await ask(room, 1600);
  await books.letRoom(termsFor(-200, -11), asked);
  await books.letRoom({ ...termsFor(-300, -201), monthly_rent: 900 }, letBefore);
  await books.letRoom({ ...termsFor(-200, -41), monthly_rent: 1100 }, letBefore);
  await books.letRoom(termsFor(-200, 30), occupied);
  await books.letRoom(termsFor(-200, -6), reserved);
  await books.letRoom(termsFor(10, 200), reserved);

  expect(await lossesOf(home)).toEqual([
    ['asking_rent', 1600, lostIn(1600, 10)],
    ['last_rent', 1100, lostIn(1100, 40)],
    ['unknown', null, null],
    [null, null, null],
    ['asking_rent', 1600, lostIn(1600, 5)],
  ]);
  expect(await service.admin.read('tenant-vacancies/lost-rent')).toEqual({
    lost_per_month: 4300,
    lost_so_far: toDollars(sumOf([lostIn(1600, 10), lostIn(1100, 40), lostIn(1600, 5)], toCents)),
    rooms_at_asking_rent: 2,
    rooms_at_last_rent: 1,
    rooms_left_out: 1,
  });
  const unpriced = await service.admin.list('tenant-vacancies', {
    filter: { needs_asking_rent: true },
  });
  expect(unpriced.map(({ id }) => id).sort()).toEqual([letBefore.id, neverLet.id].sort());
});

it('counts a Whole Unit or its rooms, never both', async () => {
  const [empty, letWhole] = [
    await books.newHome(['Whole Unit', 'CMR']),
    await books.newHome(['Whole Unit', 'CMR']),
  ];
  const studio = await books.newHome(['Whole Unit']);
  for (const room of [...empty.rooms, ...letWhole.rooms, ...studio.rooms]) await ask(room, 2000);
  await books.letRoom(termsFor(-10, 100), letWhole.rooms[0]);

  const [none, lost] = [
    [null, null, null],
    ['asking_rent', 2000, 0],
  ];
  expect(await lossesOf(empty)).toEqual([none, lost]);
  expect(await lossesOf(letWhole)).toEqual([none, none]);
  expect(await lossesOf(studio)).toEqual([lost]);
});

it('counts no room under renovation', async () => {
  const home = await books.newHome(['CMR']);
  await ask(home.room, 2000);
  await service.admin.create('renovations', {
    title: 'New floor',
    property_id: home.property.id,
    room_ids: [home.room.id],
    budget: 1000,
    start_date: inDays(-2),
    end_date: inDays(9),
  });

  expect(await lossesOf(home)).toEqual([[null, null, null]]);
});
