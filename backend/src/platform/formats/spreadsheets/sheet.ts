import { SPREADSHEET_LIMITS } from '#common/spreadsheets';
import { InvalidInput, TooLarge } from '../../errors.js';

/** Trimmed, and '' when empty. A workbook's dates are text, written YYYY-MM-DD, with any time after. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  cells: Cell[];
  /** In a CSV, how many cells were written, with the empty ones at its end. */
  width?: number;
  /** In a workbook, the indexes of the cells that repeat a merged cell from the row above. */
  merged?: number[];
}

export interface Sheet {
  name: string;
  /** The non-empty rows. */
  rows: Row[];
}

/** The limit is on rows of data. This leaves room for titles, a header and totals. */
export const MAX_ROWS_READ = SPREADSHEET_LIMITS.rows + 100;

export const unreadable = (message: string) => new InvalidInput({ file: message });

export const tooLarge = (message: string) => new TooLarge(message, { file: message });

export function tooManyRows(): TooLarge {
  const max = SPREADSHEET_LIMITS.rows.toLocaleString('en-SG');
  return tooLarge(`The file has more than ${max} rows. Split it into smaller ones`);
}

/** Invisible characters, which come with text that is pasted from a web page or a chat. */
const ZERO_WIDTH = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

function normalizeCell(cell: Cell): Cell {
  if (typeof cell === 'number') return cell;
  return cell
    .replace(ZERO_WIDTH, '')
    .replace(/\u00a0/g, ' ')
    .replace(/\r\n?/g, '\n')
    .normalize()
    .trim();
}

/** Trims the cells, and drops the empty cells at the end. Returns undefined for an empty row. */
export function normalizeRow(row: Row): Row | undefined {
  const normalized = row.cells.map(normalizeCell);
  normalized.length = normalized.findLastIndex((cell) => cell !== '') + 1;

  if (normalized.length > SPREADSHEET_LIMITS.columns) {
    throw tooLarge(`Row ${row.number} has more than ${SPREADSHEET_LIMITS.columns} columns`);
  }
  return normalized.length > 0 ? { ...row, cells: normalized } : undefined;
}
