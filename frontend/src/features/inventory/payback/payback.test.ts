import type { Payback } from '../../../api/generated/types';
import { describeBasis, describeVerdict, pointsOf } from './payback';

const expected: Payback = {
  status: 'expected',
  payback_month: '2027-04',
  cumulative: -3500.2,
  month_end_forecast: -2500.1,
  fit_out: 4000,
  recent_rate: 1000.1,
  recent_months: 3,
  lease_end: '2027-02-14',
  within_lease: false,
  months: ['2026-12', '2027-01'].map((month) => ({
    month,
    margin: 0,
    fit_out: 0,
    cumulative: -3500.2,
  })),
};

test.each<[Partial<Payback>, string]>([
  [
    {},
    'At its recent rate it would pay back in April 2027, too late for the lease to 14 Feb 2027.',
  ],
  [{ lease_end: null, within_lease: null }, 'At its recent rate it would pay back in April 2027.'],
  [
    { status: 'paid_back', payback_month: '2026-11', within_lease: true },
    'It paid back in November 2026, within the lease to 14 Feb 2027.',
  ],
  [
    { status: 'paid_back', payback_month: '2027-01', lease_end: null },
    'On what has been billed so far, it has paid back in January 2027.',
  ],
  [
    { status: 'paid_back', payback_month: '2026-12' },
    'It has been in profit since its books began in December 2026, with nothing to pay back.',
  ],
  [{ status: 'never', payback_month: null }, 'At its recent rate it would never pay back.'],
  [{ status: 'too_early', payback_month: null }, 'It is too early to say when it will pay back.'],
])('%j reads "%s"', (changes, sentence) => {
  expect(describeVerdict({ ...expected, ...changes })).toBe(sentence);
});

test('a negative rate is called a loss', () => {
  expect(describeBasis({ ...expected, recent_rate: -20 })).toContain('a loss of $20.00 a month');
});

test('the forecast crosses zero in the month of the payback', () => {
  expect(pointsOf(expected)).toEqual([
    { month: '2026-12', actual: -3500.2, forecast: -3500.2 },
    { month: '2027-01', actual: -3500.2, forecast: -2500.1 },
    { month: '2027-02', forecast: -1500 },
    { month: '2027-03', forecast: -499.9 },
    { month: '2027-04', forecast: 500.2 },
  ]);
});

test('without a rate, the chart has only the months so far', () => {
  expect(pointsOf({ ...expected, recent_rate: null, month_end_forecast: null })).toEqual([
    { month: '2026-12', actual: -3500.2 },
    { month: '2027-01', actual: -3500.2 },
  ]);
});
