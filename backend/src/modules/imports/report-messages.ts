import { groupBy } from '#common/group-by';
import { shortList } from '#common/terms';
import type { Column } from './columns/column.js';
import type { Mapping } from './columns/matching.js';
import type { ColumnQuestion, ImportError, PreviewRow } from './report.js';
import type { RowMessage } from './rows/entry.js';
import type { ImportFile } from './rows/read-file.js';

/* Words errors and warnings with the file's own headers and row numbers. */

const MAX_WARNINGS = 100;
const VALID_ROWS_SHOWN = 10;

/** Ids, versions and timestamps from Roomledger's own exports, which are silently ignored. */
const SYSTEM_HEADER = /^(id|version|(system.)?(created|updated)(.(at|by))?|\w+.id)$/i;

const formatRows = (rows: number[]) => `${rows.length > 1 ? 'Rows' : 'Row'} ${shortList(rows)}`;

/** Errors in the header row. If there are any, the other rows are not checked. */
export function headerErrors({ range, fileColumns, questions }: ImportFile): ImportError[] {
  const row = range.headerRow;
  if (questions.length > 0) {
    return questions.map(({ header }) => ({
      row,
      column: header,
      message: `"${header}" could be the tenant's or the landlord's. Say whose it is`,
    }));
  }
  const matched = fileColumns.filter(({ column }) => column);
  if (matched.length === 0) {
    const message = 'No header names a field. Match the columns, or use the template';
    return [{ row, column: null, message }];
  }

  return matched.flatMap((fileColumn) => {
    const first = matched.find(({ column }) => column === fileColumn.column);
    const message = `"${first?.header}" and "${fileColumn.header}" are both ${fileColumn.column?.label}. Leave one out`;
    return first === fileColumn ? [] : { row, column: fileColumn.header, message };
  });
}

/** A required column that is missing is one error, not one in every row. */
export function errorsIn(
  file: ImportFile,
  columns: Column[],
  messages: RowMessage[],
): ImportError[] {
  const ownHeader = (key: string) =>
    file.fileColumns.find(({ column }) => column?.key === key)?.header;
  // An error in the first name is shown on the full name's column, if the file has only that.
  const headerOf = (key: string) =>
    ownHeader(key) ??
    ownHeader(key.replace(/(contact_)?first_name$/, 'name')) ??
    ownHeader(key.replace(/(contact_)?birth_(day|month|year)$/, 'date_of_birth')) ??
    // A rent roll may give these in one cell.
    ownHeader(key.replace(/^property_(name|floor_number)$/, 'property_unit_number'));
  const keysWithErrors = new Set(messages.map(({ key }) => key));
  const missing = columns.filter(
    ({ key, isRequired }) => isRequired && keysWithErrors.has(key) && !headerOf(key),
  );

  const columnErrors = missing.map(({ key, label }) => ({
    row: file.range.headerRow,
    column: key,
    message: `${label} is required, and the file has no column for it`,
  }));
  const cellErrors = messages
    .filter((rowMessage) => !missing.some(({ key }) => key === rowMessage.key))
    .map(({ row, key, message }) => ({ row, column: headerOf(key) ?? (key || null), message }));

  return [...columnErrors, ...cellErrors.sort((a, b) => a.row - b.row)];
}

export function warningsIn(file: ImportFile, mapping: Mapping, messages: RowMessage[]): string[] {
  const { range, fileColumns, hasOtherSheets } = file;
  const isAsked = (header: string) => file.questions.some((one) => one.header === header);
  const ignored = fileColumns
    .filter(
      ({ header, column }) =>
        !column && !mapping.has(header) && !isAsked(header) && !SYSTEM_HEADER.test(header),
    )
    .map(({ header }) => `"${header}"`);

  const rowWarnings = [...groupBy([...messages, ...file.warnings], ({ message }) => message)].map(
    ([message, alike]) =>
      `${formatRows([...new Set(alike.map(({ row }) => row))].sort((a, b) => a - b))}: ${message}`,
  );

  return [
    hasOtherSheets && `Only the sheet "${range.sheet}" is read`,
    range.rows.length === 0 && 'The file has no rows beneath its header',
    ignored.length > 0 && `These columns are not imported: ${ignored.join(', ')}`,
    range.skipped.length > 0 && `${formatRows(range.skipped)}: left out as a total or a header`,
    ...rowWarnings.slice(0, MAX_WARNINGS),
    rowWarnings.length > MAX_WARNINGS &&
      `There are ${rowWarnings.length - MAX_WARNINGS} more warnings`,
  ].filter((warning) => warning !== false);
}

export function previewOf({ range, fileColumns }: ImportFile, errors: ImportError[]): PreviewRow[] {
  const numbers = new Set(errors.map(({ row }) => row));
  const invalid = range.rows.filter(({ number }) => numbers.has(number));

  return (invalid.length > 0 ? invalid : range.rows.slice(0, VALID_ROWS_SHOWN)).map(
    ({ number, cells }) => ({
      row: number,
      cells: fileColumns.map(({ index }) => String(cells[index] ?? '')),
    }),
  );
}

export function questionsIn({ questions }: ImportFile): ColumnQuestion[] {
  return questions.map(({ header, choices }) => ({
    header,
    choices: choices.map(({ party, column }) => ({ party, field: column?.key ?? null })),
  }));
}
