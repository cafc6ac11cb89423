import { maskNumbersIn } from './free-text.js';

it.each([
  ['NRIC s7654321f.', 'NRIC *****321f.'],
  ['Passport K1234567', 'Passport ****4567'],
  ['OTHR0012345678 rent', 'OTHR******5678 rent'],
  ['OCBC 501-123456-001', 'OCBC **********-001'],
  ['UOB 123 456 789 0', 'UOB *********89 0'],
  ['TRF 001.234567.8 / 001/234567/8', 'TRF ********67.8 / ********67/8'],
  ['POSB 123 45678 9, UOB 123.456.789.0', 'POSB *******78 9, UOB *********89.0'],
])('masks the number in "%s"', (text, masked) => {
  expect(maskNumbersIn(text)).toBe(masked);
});

it.each([
  'INV-000123 RL00001B cheque 004411',
  'From 2026-03-01 to 31-03-2026, 2025-2026',
  '01/03/2026-31/03/2026 or 01.03.2026, rooms 101/102/103',
  'Call 91234567, 9123-4567 or +60123456789',
  '#08-123, Singapore 018956, sold for 1250000.00',
])('leaves "%s" alone', (text) => {
  expect(maskNumbersIn(text)).toBe(text);
});
