import { rentOn } from '../../../../../common/rent-periods';
import { payableRentOn, stampDutyOf } from './rent';

const LEASE = {
  monthly_rent: 1200,
  rent_changes: [
    { from: '2026-04-16', monthly_rent: 1300 },
    { from: '2026-12-01', monthly_rent: 0 },
  ],
};

it.each([
  ['2026-04-15', 1200, 1200],
  ['2026-04-16', 1300, 1300],
  ['2026-12-31', 0, 1300],
])('the rent on %s is %s, and the last payable one is %s', (day, rent, payable) => {
  expect(rentOn(LEASE, day)).toBe(rent);
  expect(payableRentOn(LEASE, day)).toBe(payable);
});

it('stamp duty counts a rise for the rest of the term', () => {
  const lease = { monthly_rent: 4000, rent_changes: [{ from: '2027-01-01', monthly_rent: 5000 }] };
  expect(stampDutyOf(lease, '2026-01-01', '2027-12-31')).toBe(432);
});
