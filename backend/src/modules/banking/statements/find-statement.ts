import {
  findDataRange,
  headerKey,
  type DataRange,
  type Row,
  type Sheet,
} from '#platform/formats/spreadsheets';
import { isDate, isNumber, tidyText } from './columns.js';
import { isBankHeader } from './layout.js';

const MAX_HEADER_LENGTH = 200;

/** A date, a description and an amount. */
const MIN_COLUMNS = 3;

const filledIn = (cells: Row['cells']) => cells.filter((cell) => cell !== '').length;

const isTransactionRow = (cells: Row['cells']) =>
  cells.some(isDate) && cells.some((cell) => isNumber(cell) && !isDate(cell));

export const hasHeader = (range: DataRange) => range.headerRow > 0;

/** A mapping names columns, so each column with content needs a unique name. */
function withNames(range: DataRange): DataRange {
  const isUsed = range.headers.map(Boolean);
  for (const { cells } of range.rows) cells.forEach((cell, at) => (isUsed[at] ||= cell !== ''));

  const seen = new Map<string, number>();
  const headers = isUsed.map((used, index) => {
    const written = tidyText(range.headers[index]?.slice(0, MAX_HEADER_LENGTH) ?? '');
    const name = written || `Column ${index + 1}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);

    if (!used) return '';
    return count > 1 ? `${name} (${count})` : name;
  });
  return { ...range, headers };
}

/** The range that holds the transactions. Where the file has no header, its `headerRow` is 0. */
export function findStatement(sheets: Sheet[], mappedHeaders: string[]): DataRange {
  const mapped = mappedHeaders.map(headerKey);
  const isKnown = (key: string) => isBankHeader(key) || mapped.includes(key);
  const range = findDataRange(sheets, isKnown);

  const { rows = [] } = sheets.find(({ name }) => name === range.sheet) ?? {};
  const start = rows.findIndex(({ cells }) => filledIn(cells) >= MIN_COLUMNS);
  const known = range.headers.map(headerKey).filter(isKnown);
  const isTitle = known.length < 2 && filledIn(range.headers) < MIN_COLUMNS;
  if (start < 0 || !(isTitle || isTransactionRow(range.headers))) return withNames(range);

  return withNames({
    ...range,
    headerRow: 0,
    headers: [],
    headerWidth: rows[start]?.width,
    above: rows.slice(0, start),
    rows: rows.slice(start),
  });
}
