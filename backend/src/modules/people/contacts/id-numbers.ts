import { validate } from 'stdnum/lib/cjs/sg/uen.js';

const WEIGHTS = [2, 7, 6, 5, 4, 3, 2];

/** By prefix letter: the ID type, the offset added to the checksum, and the check letters. */
const SERIES: Record<string, { type: string; offset: number; letters: string }> = {
  S: { type: 'NRIC', offset: 0, letters: 'JZIHGFEDCBA' },
  T: { type: 'NRIC', offset: 4, letters: 'JZIHGFEDCBA' },
  F: { type: 'FIN', offset: 0, letters: 'XWUTRQPNMLK' },
  G: { type: 'FIN', offset: 4, letters: 'XWUTRQPNMLK' },
  M: { type: 'FIN', offset: 3, letters: 'XWUTRQPNJLK' },
};

/** The letter that completes a prefix and seven digits. */
export function checkLetterOf(start: string): string | undefined {
  const series = SERIES[start.charAt(0)];
  if (!series || !/^.\d{7}$/.test(start)) return undefined;

  const products = WEIGHTS.map((weight, index) => weight * Number(start[index + 1]));
  const sum = products.reduce((total, product) => total + product, series.offset);
  return series.letters[sum % 11];
}

export function isValidUen(number: string): boolean {
  return validate(number).isValid;
}

/** Verifies the check letter of an NRIC, FIN or UEN. Other ID types have no checksum, and pass. */
export function isValidIdNumber(type: string, number: string): boolean {
  if (type === 'UEN') return isValidUen(number);
  if (type !== 'NRIC' && type !== 'FIN') return true;

  const written = number.toUpperCase();
  const isOfType = SERIES[written.charAt(0)]?.type === type;
  return isOfType && written === written.slice(0, 8) + checkLetterOf(written.slice(0, 8));
}
