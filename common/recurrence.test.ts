import fc from 'fast-check';
import { addDays, daysBetween } from './calendar.js';
import { datesBetween, fallsOn } from './recurrence.js';

const monthly = (first_date, every = 1) => ({ every, unit: 'month', first_date });

it.each([
  [monthly('2027-01-31'), ['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30']],
  [monthly('2026-11-30', 3), ['2027-02-28']],
  [monthly('2024-02-29', 12), ['2027-02-28']],
  [{ ...monthly('2027-01-31'), last_date: '2027-02-28' }, ['2027-01-31', '2027-02-28']],
  [
    { every: 6, unit: 'week', first_date: '2026-12-01' },
    ['2027-01-12', '2027-02-23', '2027-04-06'],
  ],
  [monthly('2027-05-01'), []],
])('counts each date of %j from the first', (recurrence, dates) => {
  expect(datesBetween(recurrence, '2027-01-01', '2027-04-30')).toEqual(dates);
});

it('returns to 29 February in a leap year', () => {
  expect(fallsOn(monthly('2024-02-29', 12), '2028-02-29')).toBe(true);
  expect(fallsOn(monthly('2024-02-29', 12), '2028-02-28')).toBe(false);
});

/** Judges one day, as somebody with a wall calendar would. */
function isDue({ every, unit, first_date, last_date }, day) {
  if (day < first_date || (last_date && day > last_date)) return false;
  if (unit === 'week') return daysBetween(first_date, day) % (7 * every) === 0;

  const [firstYear, firstMonth, firstDate] = first_date.split('-').map(Number);
  const [year, month, date] = day.split('-').map(Number);
  const endsShortMonth = addDays(day, 1).endsWith('-01') && date < firstDate;
  const months = (year - firstYear) * 12 + month - firstMonth;
  return months % every === 0 && (date === firstDate || endsShortMonth);
}

it('agrees with a walk through the calendar', () => {
  const days = fc.integer({ min: 0, max: 4000 }).map((offset) => addDays('2023-01-01', offset));
  const monthEnds = fc.constantFrom('2023-01-31', '2023-08-30', '2024-02-29', '1999-12-31');
  const recurrences = fc.record({
    every: fc.integer({ min: 1, max: 14 }),
    unit: fc.constantFrom('week', 'month'),
    first_date: fc.oneof(days, monthEnds),
    last_date: fc.option(days),
  });

  const agrees = fc.property(recurrences, days, fc.nat(500), (recurrence, from, length) => {
    const range = Array.from({ length: length + 1 }, (_, index) => addDays(from, index));
    expect(datesBetween(recurrence, from, range.at(-1))).toEqual(
      range.filter((day) => isDue(recurrence, day)),
    );
  });
  fc.assert(agrees, { numRuns: 300, seed: 1 });
});
