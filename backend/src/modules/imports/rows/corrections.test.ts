import { column } from '../../../../test/books.js';
import { homeWithRooms } from '../../../../test/examples.js';
import { importFile } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';

const service = useService();

let code;
beforeAll(async () => {
  code = (await homeWithRooms(service.admin, [])).property.property_code;
});

const rooms = (...types) => [
  'Property code,Room,Room Type,Condition',
  ...types.map((type, index) => `${code},R${index},${type},Good`),
];
const send = (target, lines, corrections?) =>
  importFile(
    service.admin,
    target,
    lines,
    corrections && { corrections: JSON.stringify(corrections) },
  );

it('lists each unknown value once, and maps it for the whole file', async () => {
  const lines = rooms('Master', 'Junior', 'junior ', 'Attic', 'Common');
  expect((await send('rooms', lines)).body.unknown_values).toMatchObject([
    { column: 'Room Type', value: 'Junior', rows: 2, choices: expect.arrayContaining(['MBR']) },
    { column: 'Room Type', value: 'Attic', rows: 1 },
  ]);

  const { body } = await send('rooms', lines, [
    { column: 'Room Type', from: 'Junior', value: 'MBR' },
    { column: 'Room Type', row: 5, value: 'Studio' },
  ]);
  expect(body).toMatchObject({ created: 5, errors: [] });
  const stored = await service.admin.list('rooms', { sort: ['room_number', 'ASC'] });
  expect(column(stored, 'room_type')).toEqual(['MBR', 'MBR', 'MBR', 'STU', 'CMR']);
});

it('shows every wrong row', async () => {
  const { body } = await send('rooms?dry_run=true', rooms(...Array(300).fill('Attic')));
  expect([body.errors.length, body.preview.length]).toEqual([300, 300]);
});

it.each([
  [[{ column: 'Colour', row: 2, value: 'Red' }], 'The file has no column "Colour"'],
  [[{ column: 'Room', row: 9, value: 'R' }], 'The file has no row 9'],
  [{ column: 'Room' }, 'The corrections must be a JSON array of at most 1000'],
])('refuses the corrections %j', async (corrections, message) => {
  const { status, body } = await send('rooms', rooms('CMR'), corrections);
  expect([status, body.errors]).toEqual([400, { corrections: message }]);
});

it('knows the usual headers of a list of people', async () => {
  const lines = [
    'Name,NRIC/FIN,HP,Date of Birth,Bank Account,Unit No.',
    'Ida Sng,G1234567X,9123 4567,5/11/68,012-3,#04-05',
  ];
  for (const resource of ['tenants', 'landlords']) {
    expect((await send(resource, lines)).body).toMatchObject({ created: 1, errors: [] });
    expect(await service.admin.list(resource, { filter: { q: 'Ida' } })).toMatchObject([
      {
        contact_id_type: 'FIN',
        personal_phone: '9123 4567',
        contact_birth_year: 1968,
        contact_birth_month: 11,
        banking_account_number: '012-3',
        personal_floor_number: '04',
      },
    ]);
  }
});
