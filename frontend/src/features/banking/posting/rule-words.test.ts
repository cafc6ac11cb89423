import { lastingWords } from './rule-words';

it.each([
  ['SALARY MAR 2026 TAN AH KOW', 'SALARY TAN AH KOW'],
  ['GIRO-SINGTEL A1B2C3 03/26', 'GIRO SINGTEL'],
  ["Marketing by O'Brien, March", "Marketing by O'Brien"],
  ['000123', ''],
])('remembers %s as "%s"', (description, words) => {
  expect(lastingWords(description)).toBe(words);
});
