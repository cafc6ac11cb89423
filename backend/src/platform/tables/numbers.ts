import { CellError, hasNoValue, MAX_VALUE_LENGTH, quoted } from './cells.js';
import type { Cell } from './sheet.js';

const CURRENCY = /sgd|sg?\$|\$/gi;

/** Thousands may also be set apart by spaces or apostrophes. */
const GAPS = /[\s'’]/g;

/** Two figures in one cell, as in `12 50` or `$5 $5`, must not run together. */
const TWO_FIGURES = /\d[\s'’]+(?!\d{3}(?!\d))\d|\d\s*(sgd|sg?\$|\$)\s*\d/i;

const DECIMAL_POINT = /^(\d{1,3}(,\d{3})+|\d*)(\.\d*)?$/;
const DECIMAL_COMMA = /^(\d{1,3}(\.\d{3})+|\d*)(,\d*)?$/;

/** `1,234` and `1.234` are a thousand times apart, depending on who wrote them. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;

const SCIENTIFIC = /^[-+]?\d(?:[.,](\d+))?e([-+]?\d{1,2})$/i;

/** A spreadsheet saves `6.20E+03` for 6,204 too, so the digits have to reach to the cents. */
function readScientific(text: string): number | undefined {
  const [, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  if (exponent === undefined) return undefined;
  if (decimals.length - Number(exponent) >= 2) return Number(text.replace(',', '.'));

  throw new CellError(`${quoted(text)} may have been rounded. Format the column as a plain number`);
}

/** The digits and their marks, and the sign in any of the ways that accountants write it. */
function takeApart(text: string) {
  const plain = text.normalize('NFKC');
  if (plain.length > MAX_VALUE_LENGTH || TWO_FIGURES.test(plain)) return { digits: '', sign: 1 };

  const bare = plain.replace(CURRENCY, '').replace(GAPS, '').replace(/[−–]/, '-');
  const negative = /^(?:(?:-|dr)(.*)|\((.*)\)|(.*?)(?:-|dr|db))$/i.exec(bare);
  const digits = negative ? negative.slice(1).join('') : bare.replace(/^\+|^cr|cr$/i, '');

  return { digits, sign: negative ? -1 : 1 };
}

/** The decimal mark that a number must have been written with, if only one makes sense of it. */
function markIn(digits: string): '.' | ',' | undefined {
  const [withPoint, withComma] = [DECIMAL_POINT.test(digits), DECIMAL_COMMA.test(digits)];
  if (withPoint === withComma) return undefined;
  return withPoint ? '.' : ',';
}

/**
 * Reads the numbers of one file. Those of them that can be read in only one way settle the others.
 * With nothing to go by, a comma sets thousands apart, as it does in Singapore.
 */
export function numberReader(cells: Iterable<Cell | undefined>) {
  const marks = new Set<string | undefined>();
  for (const cell of cells) if (typeof cell === 'string') marks.add(markIn(takeApart(cell).digits));

  function markFor(cell: string, digits: string): string {
    if (!EITHER.test(digits)) return markIn(digits) ?? '.';
    if (digits.includes(',') && !marks.has(',')) return '.';
    if (digits.includes('.') && marks.has(',') && !marks.has('.')) return ',';

    const whole = digits.replace(/[.,]/, '');
    throw new CellError(
      `${quoted(cell)} could be ${whole} or have three decimals. Write it without the mark, or with two decimals`,
    );
  }

  return (cell: Cell | undefined): number | undefined => {
    if (hasNoValue(cell)) return undefined;
    // A spreadsheet shows 15 digits. Those beyond are the noise of its binary fractions.
    if (typeof cell === 'number') return Number(cell.toPrecision(15));

    const scientific = readScientific(cell);
    if (scientific !== undefined) return scientific;

    const { digits, sign } = takeApart(cell);
    if (!/\d/.test(digits) || !(DECIMAL_POINT.test(digits) || DECIMAL_COMMA.test(digits))) {
      throw new CellError(`${quoted(cell)} is not a number, or not one in Singapore dollars`);
    }

    const isComma = markFor(cell, digits) === ',';
    const plain = isComma
      ? digits.replaceAll('.', '').replace(',', '.')
      : digits.replaceAll(',', '');
    return sign * Number(Number(plain).toPrecision(15)) || 0;
  };
}
