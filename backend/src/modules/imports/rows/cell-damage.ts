import { CellError, type DataRange, type Row } from '#platform/formats/spreadsheets';
import type { Column } from '../columns/column.js';
import type { FileColumn } from '../columns/matching.js';

/* Detects damage that leaves a file readable but changes its values. */

/** The dates into which a spreadsheet converts `08-03`, in a workbook and in a CSV. */
const AUTO_CONVERTED_DATE =
  /^\d{4}-\d\d-\d\d$|^\d\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)$|^\d\d?\/\d\d?\/\d{4}$/i;

export function checkCellIsIntact({ key }: Column, text: string): void {
  if (/(floor|unit|room)_number$/.test(key) && AUTO_CONVERTED_DATE.test(text)) {
    throw new CellError(
      `The spreadsheet has made a date of this: "${text}". Format the column as text, and type it again`,
    );
  }
  if (key.endsWith('name') && /^[?\s]+$|\?\?/.test(text)) {
    throw new CellError(
      'The name became question marks when the file was saved. Save it as "CSV UTF-8" or as an Excel workbook',
    );
  }
}

export const SHIFTED_ROW_MESSAGE =
  'This row has more cells than the header. Put quotation marks around any value that has a comma';

/** The part after the comma in `1,200.00` or `1200,50`. */
const NUMBER_REMAINDER = /^(\d{3}(\.\d+)?|\d\d)$/;

/** Whether an unquoted comma has split a CSV value and shifted the later values. */
export function isShifted(
  { cells, width = 0 }: Row,
  range: DataRange,
  matched: FileColumn[],
): boolean {
  const named = Math.max(range.headerWidth ?? Infinity, (matched.at(-1)?.index ?? 0) + 1);
  if (width <= named) return false;
  if (cells.length > named) return true;

  // Some programs end each row with a delimiter, so one extra empty cell is not proof by itself.
  return matched.some(
    ({ index, column }) =>
      column?.kind === 'money' &&
      /^[^.]*\d$/.test(String(cells[index])) &&
      NUMBER_REMAINDER.test(String(cells[index + 1])),
  );
}
