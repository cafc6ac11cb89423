import { forecastPayback } from './forecast.js';

/** Figures from January 2026, in dollars, each as income, costs and the fit-out among those costs. */
function forecast(rows, today, leaseEnd = '2027-12-31') {
  const figures = rows.map(([income, costs, fitOut = 0], index) => ({
    month: `2026-${String(index + 1).padStart(2, '0')}`,
    income: income * 100,
    costs: costs * 100,
    fit_out: fitOut * 100,
  }));
  return forecastPayback(figures, today, leaseEnd);
}

const FIT_OUT = [0, 14_000, 10_000];
const LET = [6000, 4000];

it('names the month in which the margins make up for the costs', () => {
  const rows = [FIT_OUT, ...Array(9).fill(LET)];
  expect(forecast(rows, '2026-10-15')).toMatchObject({
    status: 'paid_back',
    month: '2026-08',
    isWithinLease: true,
  });
});

it('has to pay back again after a second renovation', () => {
  const rows = [[0, 1000], LET, LET, [6000, 11_000, 7000], LET];
  expect(forecast(rows, '2026-05-15')).toMatchObject({ status: 'paid_back', month: '2026-05' });
  expect(forecast(rows, '2026-04-15')).toMatchObject({ status: 'expected' });
});

it('forecasts from the last three whole months, without their fit-out', () => {
  const rows = [FIT_OUT, LET, LET, [6000, 4500, 500], LET, [6000, 0]];
  expect(forecast(rows, '2026-06-02')).toMatchObject({
    status: 'expected',
    rate: 200_000,
    rateMonths: 3,
    month: '2026-09',
  });
});

it('leaves out the month in which the first tenants came', () => {
  const rows = [
    [0, 2000],
    [1900, 9400, 4300],
    [7200, 5000],
    [7800, 5000],
  ];
  expect(forecast(rows, '2026-04-02')).toMatchObject({ rate: 220_000, month: '2026-07' });
});

it('names the same month before and after this month has been billed', () => {
  const rows = [[0, 7000, 7000], LET, LET, LET];
  expect(forecast(rows, '2026-05-01')).toMatchObject({ status: 'expected', month: '2026-05' });
  expect(forecast([...rows, LET], '2026-05-01')).toMatchObject({
    status: 'paid_back',
    month: '2026-05',
  });
  expect(forecast([...rows, [0, 1500, 1500]], '2026-05-01')).toMatchObject({ month: '2026-06' });
});

it('is within the lease only if that lasts through the month', () => {
  const rows = [FIT_OUT, LET, LET, LET, LET];
  expect(forecast(rows, '2026-05-02', '2026-08-31')).toMatchObject({
    month: '2026-08',
    isWithinLease: true,
  });
  expect(forecast(rows, '2026-05-02', '2026-08-30').isWithinLease).toBe(false);
  expect(forecast(rows, '2026-05-02', null).isWithinLease).toBeNull();
});

it('counts from the first cost, fills empty months, and leaves out what is billed ahead', () => {
  const { months } = forecast(
    [
      [500, 0],
      [0, 1000],
      [0, 0],
      [300, 0],
      [9000, 0],
    ],
    '2026-04-30',
  );
  expect(months.map(({ month, cumulative }) => [month, cumulative / 100])).toEqual([
    ['2026-02', -1000],
    ['2026-03', -1000],
    ['2026-04', -700],
  ]);
});

it.each([
  ['no_costs', [[500, 0]], '2026-03-01', null],
  [
    'no_costs',
    [
      [0, 1400],
      [0, -1400],
    ],
    '2026-03-01',
    null,
  ],
  ['too_early', [FIT_OUT, [0, 4000], LET], '2026-03-31', null],
  ['too_early', [FIT_OUT, [1000, 4000], [2000, 4000], [3000, 4000]], '2026-05-01', null],
  ['never', [FIT_OUT, ...Array(4).fill([4000, 4000])], '2026-06-01', false],
])('names no month when its status is %s', (status, rows, today, isWithinLease) => {
  expect(forecast(rows, today)).toMatchObject({ status, month: null, isWithinLease });
});
