import { stringify, type Options } from 'csv-stringify/sync';
import { guardFormula } from '../formula-guard.js';
import {
  batchesOf,
  clockTime,
  yesOrNo,
  type ColumnKind,
  type ExportData,
  type ExportValue,
} from './export-data.js';

/** Without this mark Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Some spreadsheets also start a new cell at a semicolon or a tab, which could be a formula. */
const OPTIONS: Options = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ };

function textOf(value: ExportValue, kind?: ColumnKind): string {
  if (value == null) return '';
  if (typeof value === 'boolean') return yesOrNo(value);
  if (typeof value === 'number') return kind === 'money' ? value.toFixed(2) : String(value);
  if (kind === 'instant') return clockTime(value).toISOString().slice(0, 19).replace('T', ' ');
  return guardFormula(value);
}

export async function* writeCsv<Row>(data: ExportData<Row>): AsyncGenerator<string> {
  const { columns } = data;
  let head = BYTE_ORDER_MARK + stringify([columns.map(({ label }) => textOf(label))], OPTIONS);

  for await (const batch of batchesOf(data)) {
    const lines = batch.map((row) => row.map((value, at) => textOf(value, columns[at]?.kind)));
    yield head + stringify(lines, OPTIONS);
    head = '';
  }
}
