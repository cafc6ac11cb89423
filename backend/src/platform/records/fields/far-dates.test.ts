import { addMonths, dayInSingapore } from '#common/calendar';
import { booksOf } from '../../../../test/books.js';
import { aProperty, aTenant } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const inYears = (years) => addMonths(dayInSingapore(), 12 * years);
const warningsOf = async (path, body) => (await service.admin.create(path, body)).warnings;

describe('a date far from today', () => {
  it('gets a warning on a receipt, a bill and its period, and a tenancy', async () => {
    const tenancy = await books.letRoom({ start_date: inYears(-100), end_date: inYears(36) });
    const bill = { property_id: tenancy.property_id, category: 'repair', amount: 90 };
    const period = { period_start: inYears(-100), period_end: inYears(3) };

    expect(tenancy.warnings.slice(0, 2)).toEqual([
      'Start date is over 40 years ago. Check the year',
      'End date is over 15 years ahead. Check the year',
    ]);
    expect((await books.receive(tenancy, 10, { date: inYears(-100) })).warnings).toEqual([
      'Date is over 20 years ago. Check the year',
    ]);
    expect(await warningsOf('bills', { ...bill, ...period, date: inYears(36) })).toEqual([
      'Date is over 2 years ahead. Check the year',
      'Period start is over 20 years ago. Check the year',
      'Period end is over 2 years ahead. Check the year',
    ]);
  });

  it("is not an old lease's start, a pass's expiry or a birthday", async () => {
    const lease = { start_date: inYears(-25), end_date: inYears(10), monthly_rent: 4000 };
    const tenant = {
      contact_first_name: 'Wei',
      contact_birth_year: 1950,
      visa_expiry_date: inYears(10),
    };

    expect(await warningsOf('properties', aProperty({ lease }))).toBeUndefined();
    expect(await warningsOf('tenants', aTenant(tenant))).toBeUndefined();
  });

  it('is found in a nested record, and is never quoted', async () => {
    const landlords = [{ contact_first_name: 'Siti', contact_birth_year: 2150 }];

    expect(await warningsOf('properties', aProperty({ landlords }))).toEqual([
      'Year of birth is in the future. Check the year',
    ]);
  });
});
