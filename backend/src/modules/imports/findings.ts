import type { Column } from './columns/column.js';
import type { Mapping } from './columns/matching.js';
import { groupBy } from './group-by.js';
import type { ImportError, PreviewRow } from './report.js';
import type { ImportFile } from './rows/read-file.js';
import type { Remark } from './take-page.js';

/* Puts what was found into the file's own terms: its headers and its row numbers. */

const MOST_LISTED = 10;
const MOST_WARNINGS = 100;
const PREVIEWED = { sound: 10, wrong: 100 };

/** What the product adds to its own exports, and nobody expects to be imported. */
const BOOKKEEPING = /^(id|version|(system.)?(created|updated)(.(at|by))?|\w+.id)$/i;

function listed(items: (string | number)[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

const rowsNamed = (rows: number[]) => `${rows.length > 1 ? 'Rows' : 'Row'} ${listed(rows)}`;

/** Faults of the header row, with which there is no point in looking at the others. */
export function headerErrors({ table, sources }: ImportFile): ImportError[] {
  const row = table.headerRow;
  const matched = sources.filter(({ column }) => column);
  if (matched.length === 0) {
    return [
      {
        row,
        column: null,
        message: 'No header names a field. Match the columns, or use the template',
      },
    ];
  }

  return matched.flatMap((source) => {
    const first = matched.find(({ column }) => column === source.column);
    const message = `"${first?.header}" and "${source.header}" are both ${source.column?.label}. Leave one out`;
    return first === source ? [] : { row, column: source.header, message };
  });
}

/** A required column that is missing is one error, not one in every row. */
export function errorsIn(file: ImportFile, columns: Column[], remarks: Remark[]): ImportError[] {
  const ownHeader = (key: string) => file.sources.find(({ column }) => column?.key === key)?.header;
  // A full name's column stands in for that of the first name.
  const headerOf = (key: string) =>
    ownHeader(key) ?? ownHeader(key.replace(/(contact_)?first_name$/, 'name'));
  const blamed = new Set(remarks.map(({ key }) => key));
  const missing = columns.filter(
    ({ key, isRequired }) => isRequired && blamed.has(key) && !headerOf(key),
  );

  const ofColumns = missing.map(({ key, label }) => ({
    row: file.table.headerRow,
    column: key,
    message: `${label} is required, and the file has no column for it`,
  }));
  const ofCells = remarks
    .filter((remark) => !missing.some(({ key }) => key === remark.key))
    .map(({ row, key, message }) => ({ row, column: headerOf(key) ?? (key || null), message }));

  return [...ofColumns, ...ofCells.sort((a, b) => a.row - b.row)];
}

export function warningsIn(file: ImportFile, mapping: Mapping, remarks: Remark[]): string[] {
  const { table, sources, hasOtherSheets } = file;
  const ignored = sources
    .filter(({ header, column }) => !column && !mapping.has(header) && !BOOKKEEPING.test(header))
    .map(({ header }) => `"${header}"`);

  const ofRows = [...groupBy([...file.warnings, ...remarks], ({ message }) => message)].map(
    ([message, alike]) => `${rowsNamed(alike.map(({ row }) => row))}: ${message}`,
  );

  return [
    hasOtherSheets && `Only the sheet "${table.sheet}" is read`,
    table.rows.length === 0 && 'The file has no rows beneath its header',
    ignored.length > 0 && `These columns are not imported: ${ignored.join(', ')}`,
    table.skipped.length > 0 && `${rowsNamed(table.skipped)}: left out as a total or a header`,
    ...ofRows.slice(0, MOST_WARNINGS),
    ofRows.length > MOST_WARNINGS && `There are ${ofRows.length - MOST_WARNINGS} more warnings`,
  ].filter((warning) => warning !== false);
}

export function previewOf({ table, sources }: ImportFile, errors: ImportError[]): PreviewRow[] {
  const numbers = new Set(errors.map(({ row }) => row));
  const wrong = table.rows.filter(({ number }) => numbers.has(number)).slice(0, PREVIEWED.wrong);

  return (wrong.length > 0 ? wrong : table.rows.slice(0, PREVIEWED.sound)).map(
    ({ number, cells }) => ({
      row: number,
      cells: sources.map(({ index }) => String(cells[index] ?? '')),
    }),
  );
}
