import { usualCommission } from './usual-commission';

it.each([
  ['2027-03-14', 725],
  ['2028-03-14', 1450],
  ['2026-09-14', 362.5],
  ['2026-10-14', 422.92],
  [null, null],
])('the usual commission on 1,450 from 15 March 2026 to %s is %s', (end_date, commission) => {
  const terms = { start_date: '2026-03-15', end_date, monthly_rent: 1450, rent_changes: [] };
  expect(usualCommission(terms)).toBe(commission);
});

it.each([
  ['2026-03-15', 1500, 750],
  ['2026-03-15', 0, 725],
  ['2026-09-01', 1500, 725],
])('with a change on %s to %s, a year earns %s', (from, monthly_rent, commission) => {
  const year = { start_date: '2026-03-15', end_date: '2027-03-14', monthly_rent: 1450 };
  expect(usualCommission({ ...year, rent_changes: [{ from, monthly_rent }] })).toBe(commission);
});
