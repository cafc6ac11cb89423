import { capitalise } from '#common/terms';
import { Conflict, InvalidInput } from '#platform/errors';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import type { Report, ReportRow } from './report.js';
import { XERO_COLUMNS } from './xero.js';

const KINDS: Record<string, ExportColumn<ReportRow>['kind']> = {
  'numeric(12, 2)': 'money',
  numeric: 'number',
  integer: 'number',
  date: 'day',
};

/** A report's columns for a spreadsheet. UUIDs mean nothing to a reader, so they are left out. */
export function columnsOf({ columns }: Report): ExportColumn<ReportRow>[] {
  return Object.entries(columns)
    .filter(([, [type]]) => type !== 'uuid')
    .map(([name, [type]]) => ({
      label: capitalise(name.replace(/(?<=\d)_(?=\d)/, ' to ').replaceAll('_', ' ')),
      kind: KINDS[type] ?? 'text',
      value: (row) => row[name] ?? null,
    }));
}

/** Includes every line of an invoice with any line in `found`, or Xero would import a smaller invoice. */
export function xeroFile(all: ReportRow[], found: ReportRow[], file: number | null | undefined) {
  if (all.some((row) => !row.account_code || !row.tax_type)) {
    throw new Conflict("Enter Xero's account codes and tax type under Settings first");
  }

  const files = Number(all.at(-1)?.file ?? 1);
  if (file == null ? files > 1 : file > files) {
    throw new InvalidInput({
      file: `Choose a file from 1 to ${files}: Xero limits the size of each`,
    });
  }

  const numbers = new Set(found.map((row) => row.invoice_number));
  const rows = all.filter((row) => row.file === (file ?? 1) && numbers.has(row.invoice_number));
  return { columns: XERO_COLUMNS, rows };
}
