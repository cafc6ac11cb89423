import { dayInSingapore } from '#common/calendar';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '#common/months';
import { importFile } from '../../../test/imports.js';
import { useService } from '../../../test/service.js';

const service = useService();

const month = (shift) => shiftMonth(monthOf(dayInSingapore()), shift);
const from = (shift) => firstDayOf(month(shift));
const END = lastDayOf(month(12));
const warningsOf = async (target, lines) =>
  (await importFile(service.admin, target, lines)).body.warnings;

it('an import warns of the past months and deposits that the next run then bills', async () => {
  const properties = [
    'property_code,property_name,property_type,start_date,end_date,monthly_rent,security_deposit,bill_from,landlord_name',
    `A,Amber,Apartment,${from(-4)},${END},4000,8000,,Mei Tan`,
    `B,Birch,Apartment,${from(-9)},${END},4000,8000,${from(0)},Mei Tan`,
  ];
  const tenancies = [
    'property_code,room_number,start_date,end_date,monthly_rent,security_deposit,deposit_paid_date,bill_from,tenant_name',
    `A,R1,${from(-3)},${END},1000,1000,,,Wei Lim`,
    `A,R2,${from(-4)},${END},1000,900,,${from(-2)},Siti Nur`,
    `A,R3,${from(-4)},${END},1000,800,${from(-4)},${from(0)},Jun Teo`,
    `A,R4,${from(1)},${END},1000,700,,,Min Goh`,
  ];
  const rooms = [
    'property_code,room_number,room_type,room_condition',
    ...[1, 2, 3, 4].map((n) => `A,R${n},CMR,Good`),
  ];
  const saying = (...texts) => texts.map((text) => expect.stringContaining(text));

  for (const target of ['properties?dry_run=true', 'properties']) {
    expect((await warningsOf(target, properties)).slice(0, 2)).toEqual(
      saying('bill 4 past months of rent', 'bill 1 deposit, $8,000.00'),
    );
  }
  expect((await importFile(service.admin, 'rooms', rooms)).body).toMatchObject({ errors: [] });
  for (const target of ['tenancies?dry_run=true', 'tenancies']) {
    expect((await warningsOf(target, tenancies)).slice(0, 2)).toEqual(
      saying('bill 5 past months of rent', 'bill 2 deposits, $1,900.00'),
    );
  }

  expect(await warningsOf('tenancies', tenancies)).toEqual([]);
  expect(await service.admin.create('rent-runs', { month: month(0), dry_run: true })).toMatchObject(
    {
      earlier_count: 5,
      total: 8 * 1000 + 1900,
      bill_total: 6 * 4000 + 8000,
    },
  );
});

it('an import names the row with a mistyped year', async () => {
  const lines = [
    'property_code,property_name,property_type,start_date,end_date,monthly_rent,landlord_name',
    `C,Cedar,Apartment,1926-01-01,${END},4000,Ann Ong`,
  ];

  expect(await warningsOf('properties?dry_run=true', lines)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('would pass over 1 row'),
      'Row 2: Start date is over 40 years ago. Check the year',
    ]),
  );
});
