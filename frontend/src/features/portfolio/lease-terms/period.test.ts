import { nextFreeDay, renewalPeriod, suggestedBillFrom, timeLeft } from './period';

const TODAY = '2026-12-25';
const until = (end_date: string | null) => ({ start_date: '2025-01-01', end_date });

describe('the next free day', () => {
  it('follows the last tenancy, in whatever order they come', () => {
    const tenancies = [until('2027-02-28'), until('2027-12-31'), until('2026-06-30')];
    expect(nextFreeDay(tenancies, TODAY)).toBe('2028-01-01');
  });

  it('is tomorrow for a tenancy that ends today, and today for one that has ended', () => {
    expect(nextFreeDay([until(TODAY)], TODAY)).toBe('2026-12-26');
    expect(nextFreeDay([until('2026-06-30')], TODAY)).toBe(TODAY);
  });

  it('is not suggested without a tenancy that has an end', () => {
    expect(nextFreeDay([], TODAY)).toBeNull();
    expect(nextFreeDay([until(null)], TODAY)).toBeNull();
  });
});

it('billing starts this month only for a lease that began in an earlier one', () => {
  expect(suggestedBillFrom({ start_date: '2026-11-30' }, TODAY)).toBe('2026-12-01');
  expect(suggestedBillFrom({ start_date: '2026-12-01' }, TODAY)).toBeNull();
  expect(suggestedBillFrom(null, TODAY)).toBeNull();
});

it('anniversary billing starts with the period that is running', () => {
  const terms = { start_date: '2026-03-31', billing_cycle: 'anniversary' };

  expect(suggestedBillFrom(terms, '2026-11-05')).toBe('2026-10-31');
  expect(suggestedBillFrom(terms, '2026-04-01')).toBeNull();
  expect(suggestedBillFrom({ ...terms, period_start_day: 15 }, TODAY)).toBe('2026-12-15');
});

it.each([
  ['2026-12-24', null],
  ['2026-12-25', 'Today'],
  ['2026-12-26', '1 day'],
  ['2027-02-23', '60 days'],
  ['2027-02-24', '2 months'],
  ['2028-12-24', '24 months'],
])('the time left until %s is %s', (lastDay, expected) => {
  expect(timeLeft(lastDay, TODAY)).toBe(expected);
});

describe('a renewal', () => {
  it('runs for the months agreed for it, or else for as long again', () => {
    const lease = { end_date: '2026-08-31', term: 12 };

    expect(renewalPeriod(lease)).toEqual({ start_date: '2026-09-01', end_date: '2027-08-31' });
    expect(renewalPeriod({ ...lease, renewal_months: 6 }).end_date).toBe('2027-02-28');
  });
});
