import * as xlsx from '@e965/xlsx';
import { dayInSingapore } from '#common/calendar';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '#common/months';
import { column } from '../../../../test/books.js';
import { namesOf } from '../../../../test/examples.js';
import { importFile, sample } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const sheet = (name) => sample(`rent-roll/${name}`);
const FROM_OCTOBER = { bill_from: '2026-10' };
const send = async (content, fields: object = FROM_OCTOBER, target = 'rent-roll') =>
  (await importFile(service.admin, target, content, fields)).body;
const check = (content, fields?) => send(content, fields, 'rent-roll?dry_run=true');
const errorsOf = async (content, fields?) =>
  (await check(content, fields)).errors.map(({ row, column, message }) => [row, column, message]);
const all = (resource, filter = {}) =>
  service.admin.list(resource, { filter, range: [0, 999], sort: ['system_created_at', 'ASC'] });
const pick = (records, ...keys) => records.map((record) => keys.map((key) => record[key]));

/** What a sheet made, by the name of its properties. */
async function recordsOf(name) {
  const properties = (await all('properties')).filter((one) => one.property_name.includes(name));
  const filter = { property_id: column(properties, 'id') };
  return {
    properties,
    rooms: await all('rooms', filter),
    tenancies: await all('tenancies', filter),
  };
}

const HEADER = 'Unit,Owner,LL Rent,LL Start,LL End,Room,Tenant,Rent,Deposit,Start,End';
const home = (name) => `${name} #01-02,Rita Soh,3000,1/1/2026,31/12/2040`;
const SAME_HOME = ',,,,';
const TERMS = '1000,1000,1/1/2026,31/12/2039';

describe('the master sheet', () => {
  it('is checked without a trace, with totals to compare', async () => {
    const before = await service.eventCount();
    const report = await check(sheet('master.csv'));

    expect(await service.eventCount()).toBe(before);
    expect(report.columns.filter(({ field }) => !field)).toEqual([]);
    expect(report.summary).toEqual({
      landlords: 2,
      properties: 2,
      rooms: 6,
      vacant_rooms: 1,
      tenants: 6,
      tenancies: 5,
      total_rent: 7900,
      total_deposits: 7900,
      deposits_held: 7900,
      asking_rent: 1150,
      landlord_rent: 9700,
      landlord_deposits: 0,
      bill_from: '2026-10',
    });
    expect(report.warnings).toEqual(
      expect.arrayContaining([
        'No code is given for 2 properties, so one is made from the name',
        'No type is given for 2 properties, so Condominium is used',
        'No condition is given for 6 rooms, so Good is used',
        expect.stringMatching(/^Rows 3, 7: the remark has an amount, which is not billed/),
        'Rows 3, 4: This tenancy outlasts the property lease, which ends on 29 Feb 2028',
      ]),
    );
  });

  it('makes every record once', async () => {
    expect(await send(sheet('master.csv'))).toMatchObject({ created: 6, errors: [] });
    const before = await service.eventCount();
    expect(await send(sheet('master.csv'), { bill_from: '2026-12' })).toMatchObject({
      created: 0,
      unchanged: 6,
      errors: [],
    });
    expect(await service.eventCount()).toBe(before);

    const properties = await all('properties');
    expect(
      pick(
        properties,
        'property_code',
        'property_name',
        'property_floor_number',
        'property_unit_number',
        'property_postal_code',
      ),
    ).toEqual([
      ['EM1', 'Example Melody', '08', '12', '545020'],
      ['SL1', 'Sample Lights', '21', '03', '208747'],
    ]);
    expect(pick(await all('landlords'), 'contact_title', 'contact_first_name')).toEqual([
      ['Mr', 'Tan Ah Kow'],
      [null, 'Mdm Goh'],
    ]);
    expect(pick(await all('rooms'), 'room_number', 'room_type', 'asking_rent')).toEqual([
      ['Master', 'MBR', null],
      ['CR1', 'CMR', null],
      ['CR2', 'CMR', 1150],
      ['CR3', 'CMR', null],
      ['Master', 'MBR', null],
      ['CR1', 'CMR', null],
    ]);
    const tenancies = await all('tenancies');
    expect(pick(tenancies, 'monthly_rent', 'deposit_held', 'end_date', 'balance')).toEqual([
      [1800, 1800, '2028-03-31', 0],
      [1250, 1250, '2028-06-14', 0],
      [1050, 1050, null, 0],
      [2300, 2300, '2027-07-31', 0],
      [1500, 1500, '2027-08-31', 0],
    ]);
    expect(tenancies[2].rolling).toBe(true);
    expect(namesOf(tenancies[1].tenants)).toEqual(['Jason Lim*', 'Amy Wu']);
    const comments = await all('comments', { entity_type: 'tenancy', entity_id: tenancies[3].id });
    expect(column(comments, 'text')).toEqual(['owes $300']);
  });

  it('bills one month of rent, with no past, no deposit and no remark', async () => {
    expect(await service.admin.create('rent-runs', { month: '2026-10' })).toMatchObject({
      total: 7900,
      bill_total: 9700,
    });
    expect(column(await all('invoices'), 'total')).toEqual([1800, 1250, 1050, 2300, 1500]);
  });

  it('takes a later copy with a new room, and names a rent that has changed', async () => {
    const lines = sheet('master.csv').toString().split(/\r?\n/);
    const grown = lines.toSpliced(8, 0, ',,,,,,,CR2,Common,VACANT,,,,"$1,400",,,,');
    expect(await check(grown)).toMatchObject({ created: 1, unchanged: 6, errors: [] });

    expect(await errorsOf(lines.map((line) => line.replace('"$1,500","', '"$1,550","')))).toEqual([
      [8, 'Rent', expect.stringMatching(/^Monthly rent is \$1,550.00 here, but \$1,500.00 in /)],
    ]);
  });
});

describe('sheets that are kept in other ways', () => {
  it('reads one that repeats the unit in every row', async () => {
    const { summary, warnings } = await send(sheet('repeated.csv'));
    const { properties, rooms, tenancies } = await recordsOf('Amber');

    expect(summary).toMatchObject({ landlords: 3, landlord_rent: 7900, landlord_deposits: 15_800 });
    expect(warnings).toContain('These columns are not imported: "S/N", "Jan", "Feb"');
    expect(column(properties, 'property_code')).toEqual(['AC1', 'AC2']);
    expect(column(rooms, 'room_type')).toEqual(['MBR', 'CMR', 'CMR', 'MBR', 'STU']);
    expect(pick(tenancies, 'monthly_rent', 'deposit_held')).toEqual([
      [1600, 3200],
      [1100, 1100],
      [1750, 1750],
    ]);
    expect(tenancies.map(({ tenants }) => column(tenants, 'name'))).toEqual([
      ['Kumar s/o Rajan'],
      ['Ben Ong', 'Clara Yeo'],
      ['Dewi Sari', 'Eko Putra'],
    ]);
    expect(await all('tenants', { q: 'Clara Yeo' })).toMatchObject([
      { personal_phone: '9123 0003' },
    ]);
    expect(await all('tenants', { q: 'Kumar' })).toMatchObject([
      { contact_birth_day: 12, contact_birth_month: 3, contact_birth_year: 1990 },
    ]);
    expect(await all('landlords', { q: 'Lee Holdings' })).toMatchObject([
      { contact_first_name: 'Lee Holdings Pte Ltd & Co', banking_account_number: '012-345678-9' },
    ]);
  });

  it('reads one in sections, with subtotals, a ditto mark and a partner on a row of their own', async () => {
    expect((await send(sheet('sections.csv'))).summary).toMatchObject({
      properties: 2,
      rooms: 4,
      tenants: 4,
      total_rent: 4200,
      total_deposits: 6200,
      asking_rent: 1800,
      landlord_rent: 10_500,
    });
    const { properties, tenancies } = await recordsOf('Blk 123');

    expect(properties).toMatchObject([
      {
        property_name: 'Blk 123 Example Ave 3',
        property_unit_number: '67',
        property_postal_code: '560123',
      },
    ]);
    expect(column(tenancies[0].tenants, 'name')).toEqual(['Farah Aziz', 'Gopal a/l Muthu']);
  });

  it("tells the landlord's columns from the tenant's by the headings above them", async () => {
    expect((await send(sheet('grouped-headers.csv'))).summary).toMatchObject({
      landlords: 1,
      properties: 2,
      total_rent: 5500,
      landlord_rent: 9800,
      landlord_deposits: 19_600,
    });
    expect(
      pick((await recordsOf('Birch')).properties, 'property_unit_number', 'property_postal_code'),
    ).toEqual([
      ['15', '018956'],
      ['16', '018956'],
    ]);
  });

  it('reads whole units with decimal commas and arrears', async () => {
    await send(sheet('whole-units.csv'));
    const { rooms, tenancies } = await recordsOf('Sample Walk');

    expect(column(rooms, 'room_type')).toEqual(['Whole Unit', 'Whole Unit']);
    expect(pick(tenancies, 'monthly_rent', 'deposit_held', 'balance')).toEqual([
      [4000, 8000, 250.5],
      [4100, 8200, 0],
    ]);
  });

  it('asks for the leases that a sheet of rooms lacks, and takes them as corrections', async () => {
    const LEASE = {
      landlord_name: 'Owen Teh',
      landlord_start_date: '1/1/2026',
      landlord_end_date: '31/12/2028',
    };
    expect(column((await check(sheet('rooms-only.csv'))).errors, 'column')).toEqual([
      ...Object.keys(LEASE),
      'landlord_monthly_rent',
    ]);

    const added = [
      ...Object.entries(LEASE).map(([column, value]) => ({ column, from: '', value })),
      { column: 'landlord_monthly_rent', row: 2, value: '3000' },
    ];
    const withCorrections = (corrections) => ({
      ...FROM_OCTOBER,
      corrections: JSON.stringify(corrections),
    });
    expect(await errorsOf(sheet('rooms-only.csv'), withCorrections(added))).toEqual([
      [5, 'landlord_monthly_rent', 'Monthly rent is required'],
    ]);

    const whole = [...added, { column: 'landlord_monthly_rent', row: 5, value: '3100' }];
    expect((await send(sheet('rooms-only.csv'), withCorrections(whole))).summary).toMatchObject({
      properties: 2,
      rooms: 3,
      landlord_rent: 6100,
    });
    expect(column((await recordsOf('Dune')).tenancies, 'end_date')).toEqual([
      '2027-12-31',
      '2027-12-31',
      '2028-01-31',
    ]);
  });

  /** A cover sheet comes first, and the rent roll has real dates and merged cells. */
  function aWorkbook(name, rows, merges) {
    const day = (text) => new Date(`${text}T00:00:00`);
    const lease = [`${name} #05-06`, 'Una Low', 4500, day('2026-01-01'), day('2040-12-31')];
    const stay = [day('2026-02-01'), day('2039-01-31')];
    const cells = rows.map((row, index) => [...(index === 0 ? lease : Array(5)), ...row, ...stay]);
    const rentRoll = xlsx.utils.aoa_to_sheet([HEADER.split(','), ...cells]);
    const unitCells = [...'ABCDE'].map((at) => `${at}2:${at}${rows.length + 1}`);
    rentRoll['!merges'] = [...unitCells, ...merges].map((range) => xlsx.utils.decode_range(range));

    const book = xlsx.utils.book_new();
    xlsx.utils.book_append_sheet(
      book,
      xlsx.utils.aoa_to_sheet([['Rooms', rows.length]]),
      'Summary',
    );
    xlsx.utils.book_append_sheet(book, rentRoll, '2026');
    return xlsx.write(book, { type: 'buffer', bookType: 'xlsx' });
  }

  it('reads a workbook in which a couple share a merged room, rent and deposit', async () => {
    const rows = [
      ['Master', 'Vera Ang', 1900, 1900],
      [null, 'Will Ang', null, null],
      [1, 'Xavier', 999.5, 0],
    ];
    const { summary } = await send(aWorkbook('Elm', rows, ['F2:F3', 'H2:H3', 'I2:I3']));

    expect(summary).toMatchObject({
      rooms: 2,
      tenants: 3,
      total_rent: 2899.5,
      landlord_rent: 4500,
    });
    expect(pick((await recordsOf('Elm')).tenancies, 'start_date', 'deposit_held')).toEqual([
      ['2026-02-01', 1900],
      ['2026-02-01', 0],
    ]);
  });

  it('never counts a rent twice that is merged over two rooms', async () => {
    const rows = [
      ['A', 'Yuki', 2000, 2000],
      ['B', 'Zara', null, null],
    ];
    expect(await errorsOf(aWorkbook('Fir', rows, ['H2:H3']))).toEqual([
      [3, 'Rent', 'Monthly rent is required'],
    ]);
  });
});

describe('what a sheet leaves in doubt', () => {
  it.each([
    [
      'a rent without a tenant or VACANT, but with dates',
      `R1,,${TERMS}`,
      'Tenant',
      /has no tenant, but has/,
    ],
    [
      'a rent with more in its cell',
      'R1,Al,1000 + 50 util,0,1/1/2026,monthly',
      'Rent',
      /is not a number/,
    ],
    ['no end date', 'R1,Al,1000,0,1/1/2026,', 'End', /Write "monthly"/],
    ['a tenant in no room', `,Al,${TERMS}`, 'Room', /required/],
  ])('refuses %s', async (_, room, header, message) => {
    expect(await errorsOf([HEADER, `${home('Gum')},${room}`])).toEqual([
      [2, header, expect.stringMatching(message)],
    ]);
  });

  it('takes no total for a room, whatever stands beside it', async () => {
    const lines = [
      `${HEADER},Remarks`,
      `${home('Gum')},R1,Total Facilities Pte Ltd,${TERMS}`,
      `${SAME_HOME},Total,,1000,,,,1 of 1 let`,
      'Gum #01-02 Total,,3000,,,,,1000,1000',
    ];
    const { summary, warnings } = await check(lines);
    expect(summary).toMatchObject({ properties: 1, rooms: 1, total_rent: 1000, asking_rent: 0 });
    expect(warnings).toContain('Rows 3, 4: left out as a total');
  });

  it('refuses a tenant whose status says that they have gone', async () => {
    const rows = ['Moved out', 'Vacant', 'Notice', '-'].map(
      (status, index) => `${home('Gum')},R${index},Al ${index},${TERMS},${status}`,
    );
    expect(column((await check([`${HEADER},Status`, ...rows])).errors, 'row')).toEqual([2, 3]);
  });

  it("refuses two rents in one room, and two landlord's rents for one unit", async () => {
    const lines = [
      HEADER,
      `${home('Gum')},R1,Al,${TERMS}`,
      `${SAME_HOME},R1,Bo,${TERMS}`,
      `,,3100,,,R2,Cy,${TERMS}`,
    ];
    expect(await errorsOf(lines)).toEqual([
      [3, 'Room', expect.stringContaining('Row 2 is the same room, from the same day')],
      [
        4,
        'LL Rent',
        'Landlord monthly rent is $3,100.00 here, but $3,000.00 in row 2, for the same unit',
      ],
    ]);
  });

  it("reports a unit's wrong cell once, in the row that has it", async () => {
    const lines = [
      HEADER,
      `${home('Gum').replace('3000', 'tba?')},R1,Al,${TERMS}`,
      `${SAME_HOME},R2,Bo,${TERMS}`,
    ];
    expect(await errorsOf(lines)).toEqual([
      [2, 'LL Rent', expect.stringContaining('is not a number')],
    ]);
  });

  it("asks about a column that could be either party's, and takes the answer", async () => {
    const lines = [
      'Unit,Owner,LL Rent,LL Start,LL End,Deposit,Room,Tenant,Room Rent,Move In,Move Out',
      `${home('Gum')},6000,R1,Al,1000,1/1/2026,monthly`,
    ];
    const asked = await send(lines);
    expect(asked).toMatchObject({ created: 0, errors: [{ row: 1, column: 'Deposit' }] });
    expect(asked.questions).toEqual([
      {
        header: 'Deposit',
        choices: [
          { party: 'landlord', field: 'landlord_security_deposit' },
          { party: 'tenant', field: 'tenant_security_deposit' },
        ],
      },
    ]);

    const mapping = JSON.stringify({ Deposit: 'landlord_security_deposit' });
    expect((await check(lines, { mapping })).summary).toMatchObject({
      landlord_deposits: 6000,
      total_deposits: 0,
    });
  });

  it('asks about both of two columns with one header, where nothing names a party', async () => {
    const { questions } = await check(['Unit,Rent,Room,Rent', 'Gum #01-02,3000,R1,1000']);
    expect(column(questions, 'header')).toEqual(['Rent', 'Rent (2)']);
  });

  it("keeps the tenant's rent out of a file of properties", async () => {
    const { columns } = await send(sheet('master.csv'), {}, 'properties?dry_run=true');
    const fields = Object.fromEntries(pick(columns, 'header', 'field'));
    expect(fields).toMatchObject({
      'LL Rent': 'monthly_rent',
      Rent: null,
      Deposit: null,
      'Contact No': null,
    });
  });
});

describe('what would be billed or held twice', () => {
  const header = HEADER.replace('Unit', 'Unit,Postal');
  const first = `Kapok Park #03-04,460001,Mr Ong,3000,1/1/2026,31/12/2040,Common 1,Ann Lee,${TERMS}`;
  beforeAll(() => send([header, first]));

  it.each([
    [
      'a renamed unit',
      first.replace('Park', 'Park Condo'),
      'Unit',
      /"Kapok Park", has the same address and unit/,
    ],
    [
      'one without its postal code',
      first.replace('Park #03-04,460001', 'Pk #03-04,'),
      'Room',
      /^Ann Lee has T-\d+ from the same day/,
    ],
    ['a renamed room', first.replace('Common 1', 'CR1'), 'Room', /in "Common 1" of "Kapok Park"/],
    [
      'a renewal',
      first.replace('1/1/2026,31/12/2039', '1/1/2040,30/6/2040'),
      'Deposit',
      /deposit for this room in T-\d+ too/,
    ],
  ])('refuses a later copy with %s', async (_, line, column, message) => {
    expect(await errorsOf([header, line])).toContainEqual([
      2,
      column,
      expect.stringMatching(message),
    ]);
  });

  it('warns that a room which a later copy has as vacant is still let', async () => {
    const report = await check([header, first.replace(`Ann Lee,${TERMS}`, 'VACANT,1200')]);
    expect(report).toMatchObject({ created: 0, errors: [] });
    expect(report.warnings[0]).toMatch(/^Row 2: the room is vacant here, but let in T-\d+/);
  });

  it('warns of people who are taken as one by their name alone', async () => {
    const { warnings } = await check([
      HEADER,
      `Larch #01-01,Mr Ong,3000,1/1/2026,31/12/2040,R1,Kevin,${TERMS}`,
      `${SAME_HOME},R2,Kevin,${TERMS}`,
    ]);
    expect(warnings.filter((one) => one.includes('by name alone'))).toEqual([
      expect.stringMatching(/^Row 2: Mr Ong is taken as the landlord \w+-\d+/),
      expect.stringMatching(/^Row 3: Kevin is taken as the tenant in row 2/),
    ]);
  });

  it('asks about a doubtful deposit, and leaves out the rows that it is told to', async () => {
    const lines = [
      HEADER,
      `${home('Maple')},R1,Gone Away,1500,1500,1/1/2026,30/6/2026`,
      `${SAME_HOME},R2,Renee Wu,1000,1000,1/3/2026,28/2/2039`,
      `${SAME_HOME},R2,Renee Wu,1100,1000,1/3/2039,30/11/2039`,
      `${SAME_HOME},R3,Two Months,1.3k,2,1/3/2026,monthly`,
      `${SAME_HOME},R4,Under renovation,${TERMS}`,
      ',,3000,,,,,5900,4502',
    ];
    expect(await errorsOf(lines)).toEqual([
      [2, 'Deposit', expect.stringContaining('ended on 30 Jun 2026')],
      [4, 'Deposit', expect.stringContaining('in row 3 too')],
      [5, 'Deposit', 'Is this in dollars? For months of rent, write "2 months"'],
    ]);

    const corrections = JSON.stringify([{ row: 5, column: 'Deposit', value: '2 months' }]);
    expect(
      (await check(lines, { ...FROM_OCTOBER, corrections, leave_out: '2,4' })).summary,
    ).toMatchObject({
      rooms: 3,
      tenancies: 2,
      total_rent: 2300,
      total_deposits: 3600,
      landlord_rent: 3000,
    });
  });

  it('asks whose the details are that follow the last party', async () => {
    const { questions } = await check([
      `${HEADER},Bank Account,HP`,
      `${home('Nut')},R1,Al,${TERMS},111-2,88880001`,
    ]);
    expect(column(questions, 'header')).toEqual(expect.arrayContaining(['Bank Account', 'HP']));
  });
});

describe('the two questions', () => {
  const month = (shift) => shiftMonth(monthOf(dayInSingapore()), shift);
  const END = lastDayOf(month(12));
  const linesFor = (name) => [
    HEADER,
    `${home(name)},R1,Past ${name},1000,900,${firstDayOf(month(-3))},${END}`,
    `${SAME_HOME},R2,Future ${name},1100,800,${firstDayOf(month(2))},${END}`,
  ];

  it('bills from next month by default, and holds only the deposits of what has begun', async () => {
    expect((await send(linesFor('Holly'), {})).summary).toMatchObject({
      bill_from: month(1),
      total_deposits: 1700,
      deposits_held: 900,
    });
    expect(pick((await recordsOf('Holly')).tenancies, 'bill_from', 'deposit_held')).toEqual([
      [firstDayOf(month(1)), 900],
      [null, 0],
    ]);
  });

  it('says what will be billed when the deposits are not held', async () => {
    const { summary, warnings } = await check(linesFor('Iris'), {
      bill_from: month(-1),
      deposits_held: 'false',
    });
    expect(summary.deposits_held).toBe(0);
    expect(warnings.join('\n')).toContain('bill 1 deposit, $900.00');
  });

  it.each([{ bill_from: 'March' }, { deposits_held: 'yes' }])('refuses %j', async (fields) => {
    const { status, body } = await importFile(service.admin, 'rent-roll', linesFor('Iris'), fields);
    expect([status, Object.keys(body.errors)]).toEqual([400, Object.keys(fields)]);
  });
});

it('keeps a long sheet whole across its pages, with a code for each of many namesakes', async () => {
  const rows = Array.from({ length: 150 }, (_, n) => {
    const unit = n % 3 === 0 ? home('Jade Tower').replace('#01-02', `#10-${100 + n}`) : SAME_HOME;
    return `${unit},R${n % 3},Jade tenant ${n},${TERMS}`;
  });
  expect(await send([HEADER, ...rows])).toMatchObject({ created: 150, errors: [] });

  const { properties, rooms, tenancies } = await recordsOf('Jade');
  expect(new Set(column(properties, 'property_code')).size).toBe(50);
  expect([rooms.length, tenancies.length]).toEqual([150, 150]);
  expect(await all('landlords', { q: 'Rita Soh' })).toHaveLength(1);
  expect(await check([HEADER, ...rows])).toMatchObject({ created: 0, unchanged: 150 });
});
