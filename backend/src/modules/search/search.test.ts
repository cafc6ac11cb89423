import { aProperty, aRoom, aTenancy } from '../../../test/examples.js';
import { useService } from '../../../test/service.js';

const service = useService();
const NAMES = [
  "O'Brien",
  '50% Holdings',
  '500 Holdings',
  'Tan (Alex), Jr',
  '陈美玲',
  'முருகன்',
  'Zoë',
];

const search = (q, client = service.admin) => client.read(`search?${new URLSearchParams({ q })}`);
const labels = async (q, client?) =>
  (await search(q, client)).flatMap(({ results }) => results.map(({ label }) => label));

beforeAll(async () => {
  for (const property_name of ['Next to P-0002', 'Marina Court', 'Marina View']) {
    const { id } = await service.admin.create('properties', aProperty({ property_name }));
    await service.admin.create('rooms/bulk', { property_id: id, room_condition: 'Good' });
  }
  for (const name of NAMES) await service.admin.create('vendors', { contact_first_name: name });
});

it("finds a room by its number and its property's name, and says where it is", async () => {
  expect(await search('court marina cmr01')).toMatchObject([
    { resource: 'rooms', total: 1, results: [{ label: 'CMR01', context: 'Marina Court' }] },
  ]);
});

it('does not list all that belongs to a matching property', async () => {
  expect(await labels('marina')).toEqual(['Marina Court', 'Marina View']);
});

it('puts an exact display id first, with or without its zeros', async () => {
  expect(await labels('p-0002')).toEqual(['Marina Court', 'Next to P-0002']);
  expect(await labels(' P-2 ')).toEqual(['Marina Court']);
});

it('shows five results for each resource, and counts all matches', async () => {
  const [rooms] = await search('cmr');

  expect([rooms.results.length, rooms.total]).toEqual([5, 6]);
});

it.each([
  ['o’brien', ["O'Brien"]],
  ['obrien', ["O'Brien"]],
  ["'", []],
  ['50%', ['50% Holdings']],
  ['Tan (Alex), Jr', ['Tan (Alex), Jr']],
  ['美玲', ['陈美玲']],
  ['முரு', ['முருகன்']],
  ['ZOE', ['Zoë']],
  ['_', []],
  ['\\', []],
  [' ', []],
])('takes %j as text', async (q, expected) => {
  expect(await labels(q)).toEqual(expected);
});

it.each([
  ['two searches', 'q=a&q=b'],
  ['a null byte', 'q=%00'],
  ['201 letters', `q=${'a'.repeat(201)}`],
])('refuses %s', async (_, query) => {
  expect((await service.admin.get(`search?${query}`)).status).toBe(400);
});

it('leaves out deleted records, and accounts and settings for all but administrators', async () => {
  const staff = await service.signInAs('staff');
  const gone = await staff.create('vendors', { contact_first_name: 'Example Plumbing' });
  await staff.remove(`vendors/${gone.id}`);
  await service.admin.correct('settings', { operator_name: 'Example Living' });

  expect(await labels('example')).toEqual(['Administrator', 'Test staff', 'Settings']);
  expect(await labels('example', staff)).toEqual([]);
  expect(await labels('S-0001', staff)).toEqual([]);
});

describe('people and places', () => {
  let viewer;

  beforeAll(async () => {
    viewer = await service.signInAs('viewer');
    await service.admin.create('landlords', {
      contact_first_name: "Wei D'Souza",
      personal_phone_code: '+65',
      personal_phone: '82223333',
      alternate_contacts: [
        {
          alternate_name: 'Priya Nair',
          alternate_phone_code: '+60',
          alternate_phone: '012-345 6789',
        },
      ],
    });
    const door = { property_floor_number: '08', property_unit_number: '03A' };
    const { id } = await service.admin.create(
      'properties',
      aProperty({
        ...door,
        property_code: 'SK1',
        property_name: "King's Rise",
        property_block_number: '512',
      }),
    );
    await service.admin.create('rooms', aRoom({ id }, { room_number: 'Attic' }));
  });

  it.each([
    ...['+65 8222 3333', '+6582223333', '6582223333', '(65) 8222-3333', '82223333', 'dsouza'],
    ...['priya nair', '+60 12 345 6789', '012-345 6789', '0123456789'],
  ])('finds a person by %j, in the global search and in their list', async (q) => {
    expect(await labels(q, viewer)).toEqual(["Wei D'Souza"]);
    expect(await viewer.list('landlords', { filter: { q } })).toHaveLength(1);
  });

  it.each(['#08-03A', '08-03a', 'Block 512, #08-03A', "King's Rise (SK1)", 'kings rise'])(
    'finds a property by %j, here and in its list',
    async (q) => {
      expect(await labels(q, viewer)).toEqual(["King's Rise"]);
      expect(await viewer.list('properties', { filter: { q } })).toHaveLength(1);
    },
  );

  it.each(['#08-03A', "Attic · King's Rise", 'attic, kings'])('lists a room for %j', async (q) => {
    expect(await viewer.list('rooms', { filter: { q } })).toMatchObject([{ room_number: 'Attic' }]);
  });
});

it('finds a tenancy by the names of its tenants, for as long as they are in it', async () => {
  const [room] = await service.admin.list('rooms');
  const tenants = [{ contact_first_name: 'Kavitha' }, { contact_first_name: 'Aoife' }];
  const tenancy = await service.admin.create('tenancies', aTenancy(room, { tenants }));
  const found = { resource: 'tenancies', results: [{ id: tenancy.id }] };

  expect(await search('aoife')).toMatchObject([{ resource: 'tenants' }, found]);
  expect(await search('aoife cmr01')).toMatchObject([found]);

  await service.admin.remove(`tenants/${tenancy.tenants[1].id}`);
  expect(await search('aoife')).toEqual([]);
});
