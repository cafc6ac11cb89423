import { capitalise } from '#common/terms';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import type { Report, ReportRow } from './report.js';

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
