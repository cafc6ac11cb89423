import { SPREADSHEET_LIMITS } from '#common/spreadsheets';
import { isFailedFormula, MAX_VALUE_LENGTH } from './cells.js';
import { tooManyRows, unreadable, type Cell, type Row, type Sheet } from './sheet.js';

/** The header must be within this many non-empty rows of the top. */
const MAX_HEADER_ROW = 100;

export interface DataRange {
  /** The name of its sheet, which is '' in a CSV. */
  sheet: string;
  headerRow: number;
  headers: string[];
  headerWidth?: Row['width'];
  /** The titles and notes before the header. */
  above: Row[];
  rows: Row[];
  /** The numbers of the rows that are totals, or that repeat the header. */
  skipped: number[];
}

/** `Monthly Rent (S$) *`, `monthly_rent` and `MonthlyRent` all give `monthlyrent`. */
export function headerKey(header: Cell): string {
  return String(header)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[([]\s*(in )?(s?\$|sgd|optional|required|dd.mm.yy(yy)?|yyyy.mm.dd)\s*[)\]]/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const TOTAL = /^(grand |sub[ -]?)?(totals?|sum)(\s*[:(].*| (for |of |\d).*)?$/i;
const COUNTED = '(rents?|deposits?|properties|rooms?|landlords?|tenants?|tenanc(y|ies))';
const TOTAL_OF = new RegExp(`^totals? (monthly )?${COUNTED}\\b`, 'i');
const COUNT = new RegExp(`^[\\d,]+ ${COUNTED}$`, 'i');
const FIGURE = /^[-(\s]*(s?\$|sgd)?[-\s]*[\d.,'\s]+\)?$/i;

const isFigure = (cell: string) =>
  isFailedFormula(cell) || (cell.length <= MAX_VALUE_LENGTH && FIGURE.test(cell));

/** A total row has only a label and figures, so that a tenant named "Total Facilities" is kept. */
function isTotal({ cells }: Row): boolean {
  const words = cells.map(String).filter((cell) => cell !== '' && !isFigure(cell));
  const [word = '', ...others] = words.filter((one) => !COUNT.test(one));
  return others.length === 0 && (TOTAL.test(word) || TOTAL_OF.test(word));
}

function bestHeader(sheets: Sheet[], isKnown: (key: string) => boolean) {
  const candidates = sheets.flatMap((sheet) =>
    sheet.rows.slice(0, MAX_HEADER_ROW).map((row, index) => {
      const keys = [...new Set(row.cells.map(headerKey))].filter((key) => /\p{L}/u.test(key));
      return { sheet, row, index, known: keys.filter(isKnown).length, named: keys.length };
    }),
  );

  // The row with the most known names wins. On a tie, such as with a one-word title, the wider row
  // wins.
  return candidates.sort((a, b) => b.known - a.known || b.named - a.named).at(0);
}

/** Finds the header row by its column names, below any titles and notes, and its data rows. */
export function findDataRange(sheets: Sheet[], isKnown: (key: string) => boolean): DataRange {
  const header = bestHeader(sheets, isKnown);
  if (!header) throw unreadable('The file has no rows');

  const keys = header.row.cells.map(headerKey);
  const repeatsHeader = ({ cells }: Row) =>
    cells.length === keys.length && cells.every((cell, index) => headerKey(cell) === keys[index]);
  const isSkipped = (row: Row) => isTotal(row) || repeatsHeader(row);

  const below = header.sheet.rows.slice(header.index + 1);
  const skipped = new Set(below.filter(isSkipped));
  if (below.length - skipped.size > SPREADSHEET_LIMITS.rows) throw tooManyRows();

  return {
    sheet: header.sheet.name,
    headerRow: header.row.number,
    headers: header.row.cells.map(String),
    headerWidth: header.row.width,
    above: header.sheet.rows.slice(0, header.index),
    rows: below.filter((row) => !skipped.has(row)),
    skipped: [...skipped].map((row) => row.number),
  };
}
