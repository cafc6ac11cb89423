import { clockInSingapore } from '#common/calendar';
import type { ValueKind } from '../../../records/fields/field.js';

/** As the API gives it: a day as `YYYY-MM-DD`, an instant in ISO 8601, and money in dollars. */
export type ExportValue = string | number | boolean | null | undefined;

export type ColumnKind = ValueKind | 'instant';

export interface ExportColumn<Row> {
  label: string;
  kind: ColumnKind;
  value(row: Row): ExportValue;
}

export interface ExportData<Row> {
  /** The name of the file, without its extension, and of a workbook's sheet. */
  name: string;
  columns: ExportColumn<Row>[];
  /** Read only as fast as the client downloads the file. */
  rows: AsyncIterable<Row> | Iterable<Row>;
}

const BATCH_SIZE = 200;

/** Yields the rows' values in batches. An export without rows has one empty batch. */
export async function* batchesOf<Row>({ columns, rows }: ExportData<Row>) {
  let batch: ExportValue[][] = [];

  for await (const row of rows) {
    if (batch.length === BATCH_SIZE) {
      yield batch;
      batch = [];
    }
    batch.push(columns.map((column) => column.value(row)));
  }
  yield batch;
}

/** Spreadsheets have no time zones, so an instant is written in Singapore time. */
export function clockTime(instant: string): Date {
  return clockInSingapore(new Date(instant));
}

export const yesOrNo = (flag: boolean) => (flag ? 'Yes' : 'No');
