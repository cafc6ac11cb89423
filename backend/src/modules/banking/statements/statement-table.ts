import { findTable, headerKey, type Row, type Sheet, type Table } from '../../../platform/index.js';
import { isDate, isNumber, tidyText } from './columns.js';
import { isBankHeader } from './layout.js';

const MAX_HEADER_LENGTH = 200;

/** A date, a description and an amount. */
const MIN_COLUMNS = 3;

const filledIn = (cells: Row['cells']) => cells.filter((cell) => cell !== '').length;

const isTransfer = (cells: Row['cells']) =>
  cells.some(isDate) && cells.some((cell) => isNumber(cell) && !isDate(cell));

export const hasHeader = (table: Table) => table.headerRow > 0;

/** A mapping names columns, so each one that holds anything needs a name of its own. */
function withNames(table: Table): Table {
  const isUsed = table.headers.map(Boolean);
  for (const { cells } of table.rows) cells.forEach((cell, at) => (isUsed[at] ||= cell !== ''));

  const seen = new Map<string, number>();
  const headers = isUsed.map((used, index) => {
    const written = tidyText(table.headers[index]?.slice(0, MAX_HEADER_LENGTH) ?? '');
    const name = written || `Column ${index + 1}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);

    if (!used) return '';
    return count > 1 ? `${name} (${count})` : name;
  });
  return { ...table, headers };
}

/** The table of transfers. Where the file has no header, its `headerRow` is 0. */
export function findStatement(sheets: Sheet[], mappedHeaders: string[]): Table {
  const mapped = mappedHeaders.map(headerKey);
  const isKnown = (key: string) => isBankHeader(key) || mapped.includes(key);
  const table = findTable(sheets, isKnown);

  const { rows = [] } = sheets.find(({ name }) => name === table.sheet) ?? {};
  const start = rows.findIndex(({ cells }) => filledIn(cells) >= MIN_COLUMNS);
  const known = table.headers.map(headerKey).filter(isKnown);
  const isTitle = known.length < 2 && filledIn(table.headers) < MIN_COLUMNS;
  if (start < 0 || !(isTitle || isTransfer(table.headers))) return withNames(table);

  return withNames({
    ...table,
    headerRow: 0,
    headers: [],
    headerWidth: rows[start]?.width,
    above: rows.slice(0, start),
    rows: rows.slice(start),
  });
}
