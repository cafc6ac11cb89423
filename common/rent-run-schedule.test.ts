import { firstRunFrom, lastRunUntil } from './rent-run-schedule.js';

test.each([
  ['2026-03-24', 25, '2026-02-25', '2026-03-25', '2026-04'],
  ['2026-03-25', 25, '2026-03-25', '2026-03-25', '2026-04'],
  ['2026-12-26', 25, '2026-12-25', '2027-01-25', '2027-02'],
  ['2026-02-28', 31, '2026-02-28', '2026-02-28', '2026-03'],
  ['2024-02-28', 31, '2024-01-31', '2024-02-29', '2024-03'],
  ['2026-01-02', 1, '2026-01-01', '2026-02-01', '2026-03'],
])('around %s, day %i has runs on %s and on %s, for %s', (day, chosen, last, date, month) => {
  expect(lastRunUntil(day, chosen).date).toBe(last);
  expect(firstRunFrom(day, chosen)).toEqual({ date, month });
});
