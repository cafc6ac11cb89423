import * as xlsx from '@e965/xlsx';
import { IMPORT_KINDS, IMPORTABLE } from '#common/imports';
import { booksOf } from '../../../test/books.js';
import { formWith, importFile, sample } from '../../../test/imports.js';
import { useService } from '../../../test/service.js';
import { Dispatcher } from '#platform/eventing';
import { headerKey } from '#platform/formats/spreadsheets';
import { namesOf } from './columns/headers.js';
import { COLUMNS } from './columns/index.js';

const service = useService();

const send = (target, content, fields?) => importFile(service.admin, target, content, fields);
const report = async (target, content, fields?) => (await send(target, content, fields)).body;
const all = (resource, filter = {}) => service.admin.list(resource, { filter, range: [0, 999] });
const errorsOf = async (target, content) =>
  (await report(target, content)).errors.map(({ row, column, message }) => [row, column, message]);

const ROOM = 'property_code,room_number,room_type,room_condition';
const LEASE = 'property_code,property_name,property_type,start_date,end_date,monthly_rent';
const TERMS = 'property_code,room_number,start_date,end_date,monthly_rent';

const roomLines = (prefix, count) => [
  ROOM,
  ...Array.from({ length: count }, (_, index) => `JC2,${prefix}${index},CMR,Good`),
];

it.each(IMPORT_KINDS)('knows every column of %s by its name and by its label', (resource) => {
  const names = namesOf(COLUMNS[resource], resource);

  for (const { key, label } of COLUMNS[resource]) {
    const found = [key, label].map((name) => names.get(headerKey(name)).column.key);
    expect(found).toEqual([key, key]);
  }
});

describe('the sample portfolio', () => {
  const fileOf = (resource) => sample(`import/${IMPORTABLE.indexOf(resource) + 1}-${resource}.csv`);
  const COUNTS = {
    landlords: 2,
    properties: 2,
    rooms: 5,
    tenants: 4,
    tenancies: 3,
    charges: 3,
    assets: 7,
  };
  const MESSY = {
    properties: '2-properties.excel-utf8.csv',
    tenants: '4-tenants.utf16-tabs.txt',
    tenancies: '5-tenancies.semicolons.csv',
  };

  it.each(IMPORTABLE)('imports its %s once, however the file was saved', async (resource) => {
    const created = COUNTS[resource];
    const first = MESSY[resource] ? sample(`import-messy/${MESSY[resource]}`) : fileOf(resource);
    const before = await service.eventCount();

    expect(await report(`${resource}?dry_run=true`, first)).toMatchObject({ created, errors: [] });
    expect(await service.eventCount()).toBe(before);
    expect(await report(resource, first)).toMatchObject({ created, unchanged: 0, errors: [] });

    const after = await service.eventCount();
    const again = await report(resource, fileOf(resource));
    expect(again).toMatchObject({ created: 0, unchanged: created, errors: [], warnings: [] });
    expect(await service.eventCount()).toBe(after);
  });

  it('reads the same properties from an ODS file', async () => {
    const result = await report('properties', sample('import-awkward/properties.ods'));
    expect(result).toMatchObject({ unchanged: 2, errors: [] });
  });

  it('refuses a deposit that is a formula with no stored value', async () => {
    const file = sample('import-awkward/tenancies.formula-without-value.xlsx');
    expect(await errorsOf('tenancies', file)).toContainEqual([
      2,
      'security_deposit',
      expect.stringContaining('Open the file in a spreadsheet program, save it'),
    ]);
  });

  it('has the right values, and one entry in the audit log for each file', async () => {
    expect(await service.admin.read('properties/P-0001')).toMatchObject({
      property_postal_code: '018989',
      property_floor_number: '08',
      property_unit_number: '03',
      lease: { start_date: '2025-07-01', monthly_rent: 6200, bill_from: '2026-03-01' },
      landlords: [{ name: 'Mei Ling Tan', banking_account_number: '0012345678' }],
    });
    expect(await service.admin.read('tenancies/T-0001')).toMatchObject({
      deposit_held: 2400,
      tenants: [{ name: 'José Muñoz', main_tenant: true }, { name: "Aoife O'Brien" }],
    });

    const entries = (await all('events')).filter(({ is_batch }) => is_batch);
    expect(entries.map(({ summary }) => summary.replace(/^.* imported /, '')).reverse()).toEqual(
      Object.entries(COUNTS).map(([resource, count]) => `${count} ${resource}`),
    );
  });

  it('bills March with the expected total and balance', async () => {
    const run = await service.admin.create('rent-runs', { month: '2026-03' });

    // Rent and deposits of 7,101.61, parking of 65.81 and a discount of 200.
    expect(run).toMatchObject({ count: 3, total: 6967.42 });
    expect((await service.admin.read('tenancies/T-0002')).balance).toBe(1775.5);
  });

  it('imports nothing of a file with wrong rows, and names each', async () => {
    const before = await service.eventCount();
    const { status, body } = await send(
      'tenancies',
      sample('import-messy/5-tenancies.refused.csv'),
    );

    expect([status, body.created, await service.eventCount()]).toEqual([400, 0, before]);
    expect(body.errors).toEqual([
      { row: 3, column: 'start_date', message: '"31/02/2026" is no such date' },
      { row: 4, column: 'property_code', message: 'No property has the code "ZZ9"' },
      {
        row: 5,
        column: 'start_date',
        message: 'Room CMR02 is already let from 03 Apr 2026 to 02 Apr 2027 (the tenancy in row 2)',
      },
    ]);
  });
});

describe('validation', () => {
  it('names the field and both values where a row differs from its record', async () => {
    const lines = [
      'Property Code,Room,Start Date,Rent,Tenant Email,Co-tenants,Opening Balance',
      'mb1,cmr01,3/2/2026,1500,jose@example.com,,300',
      'MB1,MBR01,1/9/2025,,JOSE@example.com,chen@example.com,',
    ];

    expect((await errorsOf('tenancies', lines)).map((error) => error.join(' | '))).toEqual([
      '2 | Rent | Monthly rent is $1,500.00 here, but $1,450.00 in tenancy T-0002',
      '2 | Opening Balance | Opening balance is $300.00 here, but $325.50 in tenancy T-0002',
      '2 | Tenant Email | The tenant is "jose@example.com" here, but 美玲 陈 (C-0004) in tenancy T-0002',
      '3 | Co-tenants | The co-tenants are "chen@example.com" here, but "aoife@example.com" in tenancy T-0001',
    ]);
  });

  it('treats a curly apostrophe as a straight one', async () => {
    const lines = ['Email,Last Name', 'aoife@example.com,O’Brien'];
    expect(await report('tenants', lines)).toMatchObject({ unchanged: 1, errors: [] });
  });

  it('reports every wrong cell, a repeated row, and a missing column just once', async () => {
    const lines = [
      'property_code,room_number,room_type,room_sqft',
      'XX,A,Attic,-1',
      'MB1,B,CMR,',
      'mb1,b,CMR,',
      'MB1,C\u0001,CMR,',
    ];

    expect((await errorsOf('rooms', lines)).map(([row, column]) => `${row} ${column}`)).toEqual([
      '1 room_condition',
      '2 property_code',
      '2 room_type',
      '2 room_sqft',
      '4 room_number',
      '5 room_number',
    ]);
  });

  it('finds an overlap between rows on different pages, and ignores overlaps with a refused row', async () => {
    const stay = (room, from, to) => `${room},${from},${to},900,chen@example.com`;
    const between = Array.from({ length: 70 }, (_, index) =>
      stay('JC2,CMR01', `${2030 + index}-01-01`, `${2030 + index}-12-31`),
    );
    const lines = [
      `${TERMS},tenant_email`,
      stay('MB1,CMR02', '2030-01-01', '2030-06-30'),
      ...between,
      stay('MB1,CMR02', '2030-06-30', '2030-12-31'),
      stay('MB1,CMR02', '2030-07-01', '2030-12-31'),
    ];

    expect(await errorsOf('tenancies', lines)).toEqual([
      [73, 'start_date', expect.stringContaining('the tenancy in row 2')],
    ]);
  });

  it('matches people by the strongest identifier that both have, and refuses an ambiguous match', async () => {
    const couple = [
      'Name,ID Number,Email',
      'Tan Ah Kow,S7000001A,home@example.com',
      'Lim Bee Hoon,S7000002B,home@example.com',
      'Tan Ah Kow,,other@example.com',
    ];
    expect(await report('landlords', couple)).toMatchObject({ created: 3 });
    expect(await report('landlords', couple)).toMatchObject({ unchanged: 3, errors: [] });

    const unsure = ['Name,ID Number,Email', 'Tan Ah Kow,,', 'X,,home@example.com', 'Y,*****001A,'];
    expect(await errorsOf('landlords', unsure)).toEqual([
      [2, 'Name', expect.stringContaining('have the same name')],
      [3, 'Email', expect.stringContaining('have the same email')],
      [4, 'ID Number', expect.stringContaining('is masked')],
    ]);
  });
});

describe('a messy sheet', () => {
  it('is refused where an unquoted comma has shifted its cells', async () => {
    const stay = (year, money) => `MB1,CMR02,chen@example.com,1/1/${year},31/12/${year},${money}`;
    const lines = [
      'property_code,room_number,tenant_email,start_date,end_date,rent,deposit',
      stay(2031, '1,450.00,900'),
      stay(2032, 'S$1,450,'),
      stay(2033, '1450,1450,'),
    ];

    expect(await errorsOf('tenancies?dry_run=true', lines)).toEqual(
      [2, 3].map((row) => [row, null, expect.stringContaining('more cells than the header')]),
    );
  });

  it('is refused where the spreadsheet has damaged a name or a unit', async () => {
    expect(await errorsOf('landlords', ['Name,Unit', '???,1', 'Wei,08-Mar', ',2'])).toEqual([
      [2, 'Name', expect.stringContaining('question marks')],
      [3, 'Unit', expect.stringContaining('made a date')],
      [4, 'Name', 'First name is required'],
    ]);
  });

  it('creates tenants who have only a name, from any name columns, and only once', async () => {
    const lines = [
      'Title,Name,First Name,Last Name,ID Number,Email',
      '-,Solo Hui,,Ong,N/A,-',
      ',Solo Min Goh,,Goh,N/A,n/a',
      ',Teo Solo Jun,Solo Jun,Teo,,',
    ];

    expect(await report('tenants', lines)).toMatchObject({ created: 3, errors: [] });
    expect(await report('tenants', lines)).toMatchObject({ unchanged: 3, errors: [] });
    const names = (await all('tenants', { q: 'Solo' })).map(({ name }) => name);
    expect(names.sort()).toEqual(['Solo Hui Ong', 'Solo Jun Teo', 'Solo Min Goh']);
  });
});

it('holds a room for a row without terms, but not for a file without their columns', async () => {
  const row = 'MB1,CMR02,1/1/2031,chen@example.com';
  const header = 'property_code,room_number,start_date,tenant_email';
  const held = [`${header},end_date,rent`, `${row},,`];

  expect((await send('tenancies', [`${header},Until,Price`, `${row},,`])).status).toBe(400);
  expect(await report('tenancies', held)).toMatchObject({
    created: 1,
    warnings: [expect.stringContaining('only held')],
  });
  expect(await report('tenancies', held)).toMatchObject({ unchanged: 1, errors: [] });
  expect(await service.admin.read('tenancies/T-0004')).toMatchObject({
    start_date: '2031-01-01',
    monthly_rent: null,
    tenants: [{ personal_email: 'chen@example.com' }],
  });
});

it('repeats its answer under one Idempotency-Key, and refuses another file', async () => {
  const sendKeyed = async (lines) => {
    const response = await fetch(`${service.url}/api/imports/rooms`, {
      method: 'POST',
      body: formWith(lines.join('\n')),
      headers: {
        Authorization: `Bearer ${service.admin.session.access_token}`,
        'Idempotency-Key': 'rooms',
      },
    });
    return { status: response.status, ...(await response.json()) };
  };
  const lines = roomLines('KEYED', 2);
  const first = { status: 200, created: 2, unchanged: 0 };

  expect(await sendKeyed([ROOM, 'XX,A,CMR,Good'])).toMatchObject({ status: 400 });
  expect(await Promise.all([sendKeyed(lines), sendKeyed(lines)])).toMatchObject([first, first]);
  expect((await all('events'))[0].summary).toMatch(/ imported 2 rooms$/);

  await service.admin.remove(`rooms/${(await all('rooms', { q: 'KEYED1' }))[0].id}`);
  const before = await service.eventCount();
  expect(await sendKeyed(lines)).toMatchObject(first);
  expect(await sendKeyed(roomLines('OTHER', 1))).toMatchObject({ status: 409 });
  expect(await service.eventCount()).toBe(before);
});

describe('the columns', () => {
  it('can be mapped by the caller, and unknown ones are reported', async () => {
    const lines = [
      'Home,room_number,room_type,State,Colour',
      'MB1,M1,whole  unit,needs repair,red',
    ];
    const mapping = JSON.stringify({ Home: 'property_code', State: 'room_condition' });

    expect(await report('rooms?dry_run=true', lines, { mapping })).toMatchObject({
      created: 1,
      warnings: ['These columns are not imported: "Colour"'],
      preview: [{ row: 2, cells: ['MB1', 'M1', 'whole  unit', 'needs repair', 'red'] }],
    });
    for (const wrong of ['[]', '{', '{"Home":"id"}', '{"Nowhere":"room_sqft"}']) {
      expect(await report('rooms', lines, { mapping: wrong })).toHaveProperty('errors.mapping');
    }
    expect(await errorsOf('rooms', [`${ROOM},Room Type`])).toEqual([
      [1, 'Room Type', '"room_type" and "Room Type" are both Room type. Leave one out'],
    ]);
  });

  it('of a template are all known', async () => {
    for (const resource of IMPORTABLE) {
      const { content } = await service.admin.download(`imports/${resource}/template`);
      const { columns } = await report(resource, content);

      expect(columns.length).toBeGreaterThan(7);
      expect(columns.filter(({ header, field }) => header !== field)).toEqual([]);
    }
  });

  it("of a template begin with the person's own name", async () => {
    const { content } = await service.admin.download('imports/tenants/template');
    expect(String(content)).toMatch(/^\ufeffcontact_first_name,contact_title,contact_last_name,/);
  });

  it('are read from the sheet named after the resource, with dropped zeros and signs restored', async () => {
    const book = xlsx.utils.book_new();
    const header = ['First Name', 'Phone Code', 'Floor', 'Unit', 'Postal Code', 'Alternate Name'];
    const add = (name, row) =>
      xlsx.utils.book_append_sheet(
        book,
        xlsx.utils.aoa_to_sheet([[...header, 'Billing Postal Code', 'Country'], row]),
        name,
      );
    add('Tenants', ['Somebody else']);
    add('Landlords', ['Ravi\nKumar', 65, '#8', '3A', 18956, 'Devi', 90210, 'USA']);
    const content = xlsx.write(book, { type: 'buffer', bookType: 'xlsx' });

    expect(await report('landlords', content)).toMatchObject({ created: 1 });
    expect(await report('landlords', content)).toMatchObject({ unchanged: 1, errors: [] });
    expect(await all('landlords', { q: 'Ravi Kumar' })).toMatchObject([
      {
        personal_phone_code: '+65',
        personal_floor_number: '08',
        personal_unit_number: '03A',
        personal_postal_code: '018956',
        billing_postal_code: '90210',
        alternate_contacts: [{ alternate_name: 'Devi' }],
      },
    ]);
  });

  it('normalise a phone, and warn of an invalid one', async () => {
    const file = `${String(sample('import-awkward/tenants.phones.csv'))}Phone D,,abc`;

    expect(await report('tenants', file)).toMatchObject({
      created: 3,
      warnings: [expect.stringMatching(/^Row 4: .* has a phone that is not a valid number/)],
    });
    expect(await report('tenants', file)).toMatchObject({ unchanged: 3, errors: [] });
    expect(await all('tenants', { q: 'Phone 8000' })).toMatchObject([
      { personal_phone_code: '+65', personal_phone: '8000 0002' },
      { personal_phone_code: '+65', personal_phone: '8000 0003' },
    ]);
  });

  it('fill the floor and the unit from #04-12 in Unit', async () => {
    await service.admin.create('landlords', {
      contact_first_name: 'Door A',
      personal_unit_number: '#04-12',
    });
    const file = ['Name,Floor,Unit', 'Door A,,#04-12', 'Door B,,#4-3A', 'Door C,4,04-12'];

    expect(await errorsOf('landlords', [...file, 'Door D,05,#04-12'])).toEqual([
      [5, 'Unit', '"#04-12" is on floor 04, but the floor is given as "05"'],
    ]);
    expect(await report('landlords', file)).toMatchObject({ created: 2, unchanged: 1 });
    expect(await report('landlords', file)).toMatchObject({ unchanged: 3, errors: [] });
    expect(await all('landlords', { q: 'Door' })).toMatchObject([
      { name: 'Door A' },
      { personal_floor_number: '04', personal_unit_number: '03A' },
      { personal_floor_number: '04', personal_unit_number: '12' },
    ]);

    const home = [
      `${LEASE},Unit,Landlord`,
      'DR1,Home,Apartment,2026-01-01,2026-12-31,3000,#04-12,Door A',
    ];
    expect(await report('properties', home)).toMatchObject({ created: 1, errors: [] });
    expect(await all('properties', { q: 'DR1' })).toMatchObject([
      { property_floor_number: '04', property_unit_number: '12' },
    ]);
  });
});

describe('a file of many commits', () => {
  it('makes a new landlord once, for all the rows that name them', async () => {
    const lines = Array.from(
      { length: 70 },
      (_, index) =>
        `N${index},Home,Apartment,2026-01-01,2026-12-31,3000,many@example.com,${index ? '' : 'Many Homes'}`,
    );

    const result = await report('properties', [`${LEASE},landlord_email,landlord_name`, ...lines]);

    expect(result).toMatchObject({
      created: 70,
      warnings: [
        expect.stringContaining('past months of rent'),
        'Row 2: Many Homes is added as a new landlord',
      ],
    });
    expect(await all('landlords', { q: 'Many Homes' })).toHaveLength(1);
    expect((await all('events'))[0].summary).toMatch(/ imported 70 properties$/);
    expect((await service.admin.read('activity'))[0].sentence[0].text).toMatch(/ 70 properties$/);
  });

  it('creates nothing twice when it is sent twice at once', async () => {
    const lines = roomLines('TWICE', 250);
    const answers = await Promise.all([send('rooms', lines), send('rooms', lines)]);

    expect(answers.map(({ body }) => body.created + body.unchanged)).toEqual([250, 250]);
    expect(answers[0].body.created + answers[1].body.created).toBe(250);
    expect(await all('rooms', { q: 'TWICE' })).toHaveLength(250);
  });

  it('stops at a late conflict, and is finished by the same file', async () => {
    const lines = roomLines('LATE', 210);
    const [{ id: property_id }] = await all('properties', { q: 'JC2' });
    const rival = { property_id, room_number: 'LATE205', room_type: 'MBR', room_condition: 'Good' };

    // Another user creates a room between the validation and the first commit.
    const dispatcher = service.app.get(Dispatcher);
    dispatcher.dispatch = async (...command) => {
      delete dispatcher.dispatch;
      await service.admin.create('rooms', { ...rival, vacant: true });
      return dispatcher.dispatch(...command);
    };
    const { status, body } = await send('rooms', lines);
    expect([status, body.created, body.errors[0].row]).toEqual([409, 200, 207]);

    await service.admin.remove(`rooms/${(await all('rooms', { q: 'LATE205' }))[0].id}`);
    expect(await report('rooms', lines)).toMatchObject({ created: 10, unchanged: 200 });
  });

  it('keeps its commits under the limit when rows are long, and reports its progress', async () => {
    const lines = roomLines('LONG', 90).map(
      (line, index) => `${line},${index ? '陈'.repeat(5000) : 'Description'}`,
    );
    const response = await fetch(`${service.url}/api/imports/rooms`, {
      method: 'POST',
      body: formWith(lines.join('\n')),
      headers: {
        Authorization: `Bearer ${service.admin.session.access_token}`,
        Accept: 'application/x-ndjson',
      },
    });
    const progress = (await response.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

    expect(progress[0]).toEqual({ stage: 'checking', done: 90, total: 90 });
    expect(progress.at(-2)).toEqual({ stage: 'importing', done: 90, total: 90 });
    expect(progress.at(-1)).toMatchObject({ created: 90, errors: [] });
  });
});

it('refuses an unknown resource, and a dry run that is misspelt', async () => {
  expect((await send('staff', [ROOM])).status).toBe(404);
  expect((await send('rooms?dry_run=yes', roomLines('DRY', 1))).status).toBe(400);
});

describe('a file of tenancies', () => {
  const HEADER = ['property_code', 'room_number', 'tenant_name', 'start_date', 'end_date', 'Rent'];

  async function twoStays() {
    const { property, rooms } = await booksOf(service).newHome(['MBR', 'CMR']);
    const stays = rooms.map(({ room_number }, index) => {
      const tenant = `Tenant ${property.property_code} ${index}`;
      return [property.property_code, room_number, tenant, '2026-01-01', '2026-12-31', 1200];
    });
    return { property, rooms, stays };
  }

  it('skips cancelled rows, with a warning', async () => {
    const { property, rooms, stays } = await twoStays();
    const lines = [`${HEADER},Status`, `${stays[0]},cancelled`, `${stays[1]},active`];

    const { body } = await importFile(service.admin, 'tenancies', lines);

    expect(body.warnings).toContain('Row 2: left out as cancelled');
    const filter = { property_id: property.id };
    expect((await all('tenancies', filter)).map(({ room_id }) => room_id)).toEqual([rooms[1].id]);
  });

  it('warns of a rent that is merged over two rows', async () => {
    const { stays } = await twoStays();
    const sheet = xlsx.utils.aoa_to_sheet([HEADER, stays[0], stays[1].slice(0, -1)]);
    sheet['!merges'] = [xlsx.utils.decode_range('F2:F3')];
    const file = xlsx.write(xlsx.utils.book_new(sheet), { type: 'buffer', bookType: 'xlsx' });

    const { body } = await importFile(service.admin, 'tenancies?dry_run=true', file);

    expect(body.created).toBe(2);
    expect(body.warnings).toContain(
      'Row 3: "Rent" is merged with the row above, and counts in full for each row',
    );
  });
});

describe('assets', () => {
  const HEADER = 'Property,Room,Item,Qty,Condition,Cost,Serial no';
  const result = (...rows) => report('assets', [HEADER, ...rows]);
  const errors = (...rows) => errorsOf('assets', [HEADER, ...rows]);

  it('of the sample are each in their place, with a category from their name', async () => {
    const found = (await all('assets')).map((one) => [one.category, one.location, one.cost]);
    expect(found).toEqual([
      ['bed', 'room', 1350.5],
      ...Array(2).fill(['chair', 'room', 89.9]),
      ['appliance', 'common_area', null],
      ...Array(3).fill(['chair', 'store', null]),
    ]);
  });

  it('are counted, in any order and however a row names their place', async () => {
    const rows = [
      'JC2,STU01,Lamp,,,,',
      'joo chiat house,stu01,Lamp,,poor,20,',
      'JC2,STU01,Lamp,2,,,',
    ];
    expect(await result(...rows)).toMatchObject({ created: 4, errors: [] });
    expect(await result(...rows.toReversed())).toMatchObject({ created: 0, unchanged: 4 });
    expect(await result('JC2,STU01,lamp,5,,,')).toMatchObject({ created: 1, unchanged: 4 });
  });

  it('are added once by two imports at once, over several commits', async () => {
    await Promise.all([1, 2].map(() => result(',Store,Hanger,230,,,')));
    expect(await all('assets', { q: 'hanger' })).toHaveLength(230);
  });

  it('that were disposed of do not come back, and a new serial number is a new asset', async () => {
    await result('MB1,,Kettle,,,,K1');
    expect(await result('MB1,,Kettle,,,,K2')).toMatchObject({ created: 1 });
    const [kettle] = await all('assets', { q: 'kettle k1' });
    await service.admin.post(`assets/${kettle.id}/dispose`, {});

    expect(await result('MB1,,Kettle,,,,K1')).toMatchObject({
      created: 0,
      warnings: [`Row 2: ${kettle.asset_number} was disposed of, and is not added again`],
    });
  });

  it('are refused once for each wrong row', async () => {
    expect(
      await errors(
        'MB1,Kitchen,Oven,3,,,',
        'Nowhere,,Oven,,,,',
        ',CMR01,Oven,,,,',
        'MB1,,Oven,1.5,,,',
        'MB1,,Oven,2,,,X1',
        'MB1,MBR01,Queen bed,,,900,',
        'MB1,,Fridge,,,,RF-20417',
      ),
    ).toEqual([
      [2, 'Room', 'MB1 has no room "Kitchen". For a shared space, write "Common area"'],
      [3, 'Property', 'No property has the code or the name "Nowhere"'],
      [4, 'Property', 'Property is required for "CMR01"'],
      [5, 'Qty', expect.stringContaining('whole number')],
      [6, 'Qty', 'Give each serial number a row of its own'],
      [7, 'Cost', 'Cost is $900.00 here, but $1,350.50 in asset AST-00001'],
      [8, 'Serial no', 'AST-00004 has this name and serial number already'],
    ]);
  });
});
