import { lastBackupTime, nextBackupTime } from './times.js';

it.each([
  ['2027-03-01T02:59:59+08:00', '2027-02-28', '2027-03-01'],
  ['2027-03-01T03:00:00+08:00', '2027-03-01', '2027-03-02'],
  ['2027-03-01T23:59:59+08:00', '2027-03-01', '2027-03-02'],
])('at %s, lies between 3 am in Singapore on %s and on %s', (now, last, next) => {
  expect(lastBackupTime(new Date(now))).toEqual(new Date(`${last}T03:00+08:00`));
  expect(nextBackupTime(new Date(now))).toEqual(new Date(`${next}T03:00+08:00`));
});
