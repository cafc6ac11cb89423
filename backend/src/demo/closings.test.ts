import { closingsUntil } from './closings.js';

it.each([
  ['2027-01-01', '2026-09-01', '2026-12-01', '2026-12-12'],
  ['2027-01-12', '2026-09-01', '2026-12-01', '2026-12-12'],
  ['2027-01-13', '2026-10-01', '2027-01-01', '2027-01-12'],
  ['2027-03-31', '2026-12-01', '2027-03-01', '2027-03-12'],
])('on %s, has reconciled from %s and is open from %s', (today, reconciledFrom, openFrom, day) => {
  expect(closingsUntil(today)).toMatchObject({ reconciledFrom, openFrom, latest: { day } });
});
