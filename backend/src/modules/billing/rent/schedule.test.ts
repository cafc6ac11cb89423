import { prorate, split } from '#common/money';
import { dueDateIn, rentByMonth, rentDifferences } from './schedule.js';

const terms = (start_date, end_date, monthly_rent, more = {}) => ({
  start_date,
  end_date,
  monthly_rent,
  ...more,
});
const amounts = (rents) => rents.map(({ month, amount }) => [month, amount]);

describe('rent by month', () => {
  it('prorates a part month by its own number of days, both ends counted', () => {
    expect(amounts(rentByMonth(terms('2026-03-15', '2027-03-14', 120000), '2026-04'))).toEqual([
      ['2026-03', 65806],
      ['2026-04', 120000],
    ]);
    expect(amounts(rentByMonth(terms('2024-02-15', '2024-02-29', 145000), '2024-12'))).toEqual([
      ['2024-02', 75000],
    ]);
  });

  it('begins at the later of the start and the first day to bill', () => {
    const billedFrom = (bill_from) =>
      amounts(rentByMonth(terms('2025-12-01', '2026-01-31', 310000, { bill_from }), '2026-06'));

    expect(billedFrom('2026-01-22')).toEqual([['2026-01', 100000]]);
    expect(billedFrom('2020-01-01')).toHaveLength(2);
    expect(billedFrom('2026-02-01')).toEqual([]);
  });

  it('falls due on the payment day or the last of the month, and never before the start', () => {
    const tenancy = terms('2024-01-20', '2026-12-31', 1, { payment_day: 31 });
    const months = ['2026-01', '2026-02', '2026-03', '2024-02'];

    expect(months.map((month) => dueDateIn(month, tenancy))).toEqual([
      '2026-01-31',
      '2026-02-28',
      '2026-03-31',
      '2024-02-29',
    ]);
    expect(dueDateIn('2024-01', { ...tenancy, payment_day: null })).toBe('2024-01-20');
  });

  it('finds the months that were missed, and those billed beyond the end', () => {
    const billed = new Map([
      ['2026-01', 120000],
      ['2026-04', 120000],
    ]);

    expect(
      amounts(rentDifferences(terms('2026-01-01', '2026-02-28', 120000), billed, '2026-04')),
    ).toEqual([
      ['2026-02', 120000],
      ['2026-04', -120000],
    ]);
  });
});

describe('cents', () => {
  it('rounds a half up', () => {
    expect([prorate(101, 15, 30), prorate(1, 14, 28), prorate(100, 1, 3)]).toEqual([51, 1, 33]);
  });

  it('gives left-over cents to the largest remainders', () => {
    expect(split(3000, [1, 1, 1, 1, 1, 1, 1])).toEqual([429, 429, 429, 429, 428, 428, 428]);
    expect(split(100, [1, 2, 4])).toEqual([14, 29, 57]);
  });
});
