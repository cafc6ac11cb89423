import { CellError, hasNoValue, MAX_VALUE_LENGTH, quoted } from './cells.js';
import type { Cell } from './sheet.js';

const CURRENCY = /sgd|sg?\$|\$/gi;

/** Thousands may also be separated by spaces or apostrophes. */
const GROUP_SEPARATORS = /[\s'’]/g;

/** Two figures in one cell, as in `12 50` or `$5 $5`, must not run together. */
const TWO_FIGURES = /\d[\s'’]+(?!\d{3}(?!\d))\d|\d\s*(sgd|sg?\$|\$)\s*\d/i;

const DECIMAL_POINT = /^(\d{1,3}(,\d{3})+|\d*)(\.\d*)?$/;
const DECIMAL_COMMA = /^(\d{1,3}(\.\d{3})+|\d*)(,\d*)?$/;

/** `1,234` and `1.234` are a thousand times apart, depending on who wrote them. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

const SCIENTIFIC = /^[-+]?\d(?:[.,](\d+))?e([-+]?\d{1,2})$/i;

/** A spreadsheet also saves 6,204 as `6.20E+03`, so the digits must include the cents. */
function readScientific(text: string): number | undefined {
  const [, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  if (exponent === undefined) return undefined;
  if (decimals.length - Number(exponent) >= 2) return Number(text.replace(',', '.'));

  throw new CellError(`${quoted(text)} may have been rounded. Format the column as a plain number`);
}

/** Splits a number into its digits and its sign, which may be a minus, brackets, DR or CR. */
function splitSign(text: string) {
  const plain = text.normalize('NFKC');
  if (plain.length > MAX_VALUE_LENGTH || TWO_FIGURES.test(plain)) return { digits: '', sign: 1 };

  const bare = plain.replace(CURRENCY, '').replace(GROUP_SEPARATORS, '').replace(/[−–]/, '-');
  const negative = /^(?:(?:-|dr)(.*)|\((.*)\)|(.*?)(?:-|dr|db))$/i.exec(bare);
  const digits = negative ? negative.slice(1).join('') : bare.replace(/^\+|^cr|cr$/i, '');

  return { digits, sign: negative ? -1 : 1 };
}

/** The number's decimal mark, if only one reading is possible. */
function decimalMarkIn(digits: string): '.' | ',' | undefined {
  const [withPoint, withComma] = [DECIMAL_POINT.test(digits), DECIMAL_COMMA.test(digits)];
  if (withPoint === withComma) return undefined;
  return withPoint ? '.' : ',';
}

/**
 * Makes a reader for one file's numbers. The unambiguous numbers decide the decimal mark for the
 * others. If there are none, a comma separates thousands, as in Singapore.
 */
export function numberReader(cells: Iterable<Cell | undefined>) {
  const marks = new Set<string | undefined>();
  for (const cell of cells)
    if (typeof cell === 'string') marks.add(decimalMarkIn(splitSign(cell).digits));

  function decimalMarkFor(cell: string, digits: string): string {
    if (!AMBIGUOUS.test(digits)) return decimalMarkIn(digits) ?? '.';
    if (digits.includes(',') && !marks.has(',')) return '.';
    if (digits.includes('.') && marks.has(',') && !marks.has('.')) return ',';

    const whole = digits.replace(/[.,]/, '');
    throw new CellError(
      `${quoted(cell)} could be ${whole} or have three decimals. Write it without the mark, or with two decimals`,
    );
  }

  return (cell: Cell | undefined): number | undefined => {
    if (hasNoValue(cell)) return undefined;
    // A spreadsheet shows 15 digits. Any further digits are floating-point error.
    if (typeof cell === 'number') return Number(cell.toPrecision(15));

    const scientific = readScientific(cell);
    if (scientific !== undefined) return scientific;

    const { digits, sign } = splitSign(cell);
    if (!/\d/.test(digits) || !(DECIMAL_POINT.test(digits) || DECIMAL_COMMA.test(digits))) {
      throw new CellError(`${quoted(cell)} is not a number, or not one in Singapore dollars`);
    }

    const isComma = decimalMarkFor(cell, digits) === ',';
    const plain = isComma
      ? digits.replaceAll('.', '').replace(',', '.')
      : digits.replaceAll(',', '');
    return sign * Number(Number(plain).toPrecision(15)) || 0;
  };
}
