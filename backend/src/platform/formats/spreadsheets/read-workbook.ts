import { setImmediate } from 'node:timers/promises';
import { SPREADSHEET_LIMITS } from '#common/spreadsheets';
import { ParserProcess } from '../parser-process.js';
import { UNCALCULATED } from './cells.js';
import {
  MAX_ROWS_READ,
  normalizeRow,
  tooLarge,
  tooManyRows,
  unreadable,
  type Row,
  type Sheet,
} from './sheet.js';

export interface WorkbookTask {
  content: Uint8Array | string;
  maxRows: number;
  maxColumns: number;
  /** The text for a formula with no stored value. */
  uncalculated: string;
}

export type WorkbookResult = { sheets: Sheet[] } | { failure: 'rows' | 'password' | 'damaged' };

/** SheetJS cannot pause, and keeps a whole workbook in memory. */
const workbookParser = new ParserProcess<WorkbookTask, WorkbookResult>(
  new URL('./workbook-process.js', import.meta.url),
  { heapMegabytes: 1024, timeoutMs: 120_000 },
);

async function normalizeSheet({ name, rows }: Sheet): Promise<Sheet> {
  const normalized: Row[] = [];

  for (const [index, given] of rows.entries()) {
    const row = normalizeRow(given);
    if (row) normalized.push(row);
    if (index % 1000 === 999) await setImmediate();
  }
  return { name, rows: normalized };
}

export async function readWorkbook(content: Buffer | string): Promise<Sheet[]> {
  const limits = { maxRows: MAX_ROWS_READ, maxColumns: SPREADSHEET_LIMITS.columns };
  const result = await workbookParser.parse({ content, ...limits, uncalculated: UNCALCULATED });
  if (!result) throw tooLarge('The workbook is too large to read. Save it as CSV');
  if ('sheets' in result) return Promise.all(result.sheets.map(normalizeSheet));

  if (result.failure === 'rows') throw tooManyRows();
  throw unreadable(
    result.failure === 'password'
      ? 'The workbook is protected by a password. Save a copy without one'
      : 'The file is not a workbook, or it is damaged',
  );
}
