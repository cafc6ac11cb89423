import type { Cell } from './sheet.js';

/** A cell that cannot be read as what its column holds. The message names the cause. */
export class CellError extends Error {
  override name = 'CellError';
}

const FORMULA_ERROR =
  /^#(ERROR!|N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|#{2,})$|^Err:\d{3}$/;

/** The text of a formula with no stored result, which is common in generated workbooks. */
export const UNCALCULATED = '#FORMULA!';

/** What people type for a missing date or amount. */
const PLACEHOLDER = /^(s?\$)?\s*[-–—]+$|^(n\.?\/?a\.?|nil|null)$/i;

/** The most digits that a spreadsheet's number keeps. */
const EXACT_DIGITS = 15;

/** No date or number is longer. The limit stops patterns from backtracking for minutes. */
export const MAX_VALUE_LENGTH = 80;

export function quoted(cell: Cell): string {
  const text = String(cell);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

export function checkIsCalculated(cell: Cell): void {
  if (cell !== UNCALCULATED) return;
  throw new CellError(
    'The cell has a formula with no stored value. Open the file in a spreadsheet program, save it, and try again',
  );
}

/** Whether the cell has a formula that is uncalculated or gave an error. */
export const isFailedFormula = (cell: Cell) =>
  cell === UNCALCULATED || FORMULA_ERROR.test(String(cell));

function checkNoFormulaError(cell: Cell): void {
  checkIsCalculated(cell);
  if (FORMULA_ERROR.test(String(cell))) {
    throw new CellError(`The cell shows the spreadsheet's error ${quoted(cell)}, and no value`);
  }
}

/** Whether a date, number or yes/no cell is empty or a placeholder. Throws for a failed formula. */
export function hasNoValue(cell: Cell | undefined): cell is undefined | '' {
  if (cell === undefined || cell === '') return true;

  checkNoFormulaError(cell);
  return PLACEHOLDER.test(String(cell));
}

export function readText(cell: Cell | undefined): string | undefined {
  if (cell === undefined || cell === '') return undefined;
  checkNoFormulaError(cell);

  const hasLostDigits =
    typeof cell === 'number'
      ? Math.abs(cell) >= 10 ** EXACT_DIGITS
      : /^\d[.,]\d+E\+\d\d$/i.test(cell);
  if (hasLostDigits) {
    throw new CellError(
      `The spreadsheet has cut ${quoted(cell)} short. Format the column as text, and type it again`,
    );
  }
  return String(cell);
}

export function readFlag(cell: Cell | undefined): boolean | undefined {
  if (hasNoValue(cell)) return undefined;

  const word = String(cell).toLowerCase();
  if (['yes', 'y', 'true', '1', '✓', '✔'].includes(word)) return true;
  if (['no', 'n', 'false', '0'].includes(word)) return false;
  throw new CellError(`${quoted(cell)} is not Yes or No`);
}
