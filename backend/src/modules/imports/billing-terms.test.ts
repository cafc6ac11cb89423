import { booksOf, column } from '../../../test/books.js';
import { exportFile } from '../../../test/exports.js';
import { importFile } from '../../../test/imports.js';
import { newInstallation, startService, useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HEADER =
  'Property code,Room,Tenant,Start date,End date,Rent,Rolling,Billing cycle,Period start day,Rent changes';
const TENANCIES = [
  HEADER,
  'A,R1,Wei Lim,15/02/2026,,1500,yes,Anniversary,,',
  'A,R2,Siti Nur,01/01/2026,Month to month,1200,,Calendar month,,"1/1/2027 = S$1,400.50; 16 Apr 2026: 1300"',
  'A,R3,Jun Teo,20/01/2026,14/12/2026,1000,No,anniversary,15th,2026-11-01: 0',
];

const send = async (target, lines) => (await importFile(service.admin, target, lines)).body;
const tenanciesOf = (client) => client.list('tenancies', { sort: ['room_number', 'ASC'] });

beforeAll(async () => {
  await send('properties', [
    'property_code,property_name,property_type,start_date,end_date,monthly_rent,landlord_name,rent_changes',
    'A,Amber,Apartment,2026-01-01,2030-12-31,4000,Mei Tan,01 Jan 2026: 0; 15 Jan 2026: 4000',
  ]);
  await send('rooms', [
    'property_code,room_number,room_type,room_condition',
    ...[1, 2, 3, 4].map((n) => `A,R${n},CMR,Good`),
  ]);
});

it('reads billing terms as people type them, and adds nothing the second time', async () => {
  expect(await send('tenancies', TENANCIES)).toMatchObject({ created: 3, errors: [] });
  expect(await tenanciesOf(service.admin)).toMatchObject([
    { rolling: true, billing_cycle: 'anniversary', monthly_rent: 1500, rent_changes: [] },
    {
      rolling: true,
      end_date: null,
      billing_cycle: 'calendar',
      rent_changes: [
        { from: '2026-04-16', monthly_rent: 1300 },
        { from: '2027-01-01', monthly_rent: 1400.5 },
      ],
    },
    { period_start_day: 15, rent_changes: [{ from: '2026-11-01', monthly_rent: 0 }] },
  ]);
  expect(await send('tenancies', TENANCIES)).toMatchObject({ unchanged: 3, errors: [] });

  const other = await send('tenancies', [HEADER, 'A,R1,,15/02/2026,,,,,15,1 May 2026: 1600']);
  expect(column(other.errors, 'column')).toEqual(['Rent changes']);
});

it.each([
  ['31/12/2026,1200,Yes,,,', 'End date', 'has no end date'],
  ['Rolling,1200,No,,,', 'Rolling', 'Rolling is No'],
  [',,Yes,,,', 'Rent', 'is required'],
  [',1200,,,,', 'End date', 'is required'],
  [',1200,Yes,Weekly,,', 'Billing cycle', 'anniversary'],
  [',1200,Yes,Calendar,15,', 'Period start day', 'anniversary billing only'],
  [',1200,Yes,,,1300', 'Rent changes', 'not a date and a rent'],
  [',1200,Yes,,,1 May 2025: 1300', 'Rent changes', 'before the start'],
  ['31/12/2026,1200,,,,1 May 2027: 1300', 'Rent changes', 'after the end'],
  [',1200,Yes,,,1 May 2026: 1300; 01/05/2026: 1400', 'Rent changes', 'twice on 01 May 2026'],
  [',1200,Yes,,,1 May 2026: -5', 'Rent changes', 'at least 0'],
])('reports %s on %s', async (cells, header, message) => {
  const { errors } = await send('tenancies', [HEADER, `A,R4,Min Goh,01/01/2026,${cells}`]);
  expect(errors).toMatchObject([{ column: header, message: expect.stringContaining(message) }]);
});

it('takes a rolling row from a file that has no end dates', async () => {
  const lines = [
    'Property code,Room,Tenant,Start date,Rent,Rolling,Rent changes',
    'A,R2,Siti Nur,01/01/2026,1200,Y,"16 Apr 2026: 1,300; 1 Jan 2027: 1400.5"',
    'A,R4,Min Goh,01/01/2026,1200,Y,"1 May 2026: 1,300"',
  ];
  expect(await send('tenancies?dry_run=true', lines)).toMatchObject({
    created: 1,
    unchanged: 1,
    errors: [],
  });
});

const CHARGES = [
  'Property code,Room,Tenancy start,Description,Amount,Frequency,Start date,End date',
  'A,R3,20/01/2026,Parking,80,Monthly,15/03/2026,',
  'a,r2,01/01/2026,Welcome,(200.00),One-off,01/01/2026,',
  'A,R2,01/01/2026,Aircon service,60,once,20/11/2026,',
];

it('imports charges once, and reports a wrong one on its column', async () => {
  expect(await send('charges', CHARGES)).toMatchObject({ created: 3, errors: [] });
  expect(await send('charges', CHARGES)).toMatchObject({ created: 0, unchanged: 3, errors: [] });
  expect(await service.admin.list('charges', { sort: ['amount', 'ASC'] })).toMatchObject([
    { amount: -200, frequency: 'once', tenancy: { room: { room_number: 'R2' } } },
    { amount: 60 },
    { amount: 80, frequency: 'monthly', start_date: '2026-03-15' },
  ]);

  const { errors } = await send('charges', [
    CHARGES[0],
    'A,R3,20/01/2026,parking,90,Monthly,15/03/2026,',
    'A,R3,21/01/2026,Wifi,20,Monthly,15/03/2026,',
    'A,R3,20/01/2026,Keys,20,Once,15/03/2026,31/03/2026',
    'A,R3,20/01/2026,Gym,20,Monthly,15/03/2027,',
  ]);
  expect(column(errors, 'column')).toEqual(['Amount', 'Tenancy start', 'End date', 'Start date']);
});

it('an export bills the same in an empty installation', async () => {
  const [, second, third] = await tenanciesOf(service.admin);
  // This leaves a rent change and a charge after the end date.
  await books.act(second, 'notice', { notice_date: '2026-10-01', move_out_date: '2026-10-31' });
  await books.act(third, 'renew', { end_date: '2027-12-14', monthly_rent: 1100 });

  const installation = await newInstallation();
  const empty = await startService(installation.settings);
  const billed = async (client) => {
    await client.create('rent-runs', { month: '2026-12' });
    const rows = await client.read('reports/property-margin?month=2026-01');
    const balances = column(await tenanciesOf(client), 'balance').sort();
    return { balances, margins: column(rows, 'margin') };
  };

  try {
    for (const resource of ['properties', 'rooms', 'tenancies', 'charges']) {
      const file = await exportFile(service.admin, resource, {}, 'xlsx');
      expect((await importFile(empty.admin, resource, file)).body.errors).toEqual([]);
      expect(await send(resource, file)).toMatchObject({ created: 0, errors: [] });
    }
    expect((await empty.admin.read('properties/P-0001')).lease.rent_changes).toHaveLength(2);
    const moved = await billed(empty.admin);
    expect(moved).toEqual(await billed(service.admin));
    // The renewal's first period, with the parking that it took over.
    expect(moved.balances).toContain(1180);
  } finally {
    await empty.stop();
    await installation.remove();
  }
});
