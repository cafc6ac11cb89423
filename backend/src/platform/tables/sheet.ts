import { TABLE_LIMITS } from '../../../../common/tables.js';
import { InvalidInput, TooLarge } from '../errors.js';

/** Trimmed, and '' when empty. A workbook's dates are text, written YYYY-MM-DD, with any time after. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  cells: Cell[];
  /** In a CSV, how many cells were written, with the empty ones at its end. */
  width?: number;
  /** In a workbook, the indexes of the cells that only repeat one merged down from above. */
  merged?: number[];
}

export interface Sheet {
  name: string;
  /** Without the empty ones. */
  rows: Row[];
}

/** The limit is on rows of data. This leaves room for titles, a header and totals. */
export const MOST_ROWS_READ = TABLE_LIMITS.rows + 100;

export const unreadable = (message: string) => new InvalidInput({ file: message });

export const tooLarge = (message: string) => new TooLarge(message, { file: message });

export function tooManyRows(): TooLarge {
  const most = TABLE_LIMITS.rows.toLocaleString('en-SG');
  return tooLarge(`The file has more than ${most} rows. Split it into smaller ones`);
}

/** Characters of no width, which come with text that is pasted from a web page or a chat. */
const NO_WIDTH = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

function tidyCell(cell: Cell): Cell {
  if (typeof cell === 'number') return cell;
  return cell
    .replace(NO_WIDTH, '')
    .replace(/\u00a0/g, ' ')
    .replace(/\r\n?/g, '\n')
    .normalize()
    .trim();
}

/** Nothing, if all its cells are empty. */
export function tidyRow(row: Row): Row | undefined {
  const tidied = row.cells.map(tidyCell);
  tidied.length = tidied.findLastIndex((cell) => cell !== '') + 1;

  if (tidied.length > TABLE_LIMITS.columns) {
    throw tooLarge(`Row ${row.number} has more than ${TABLE_LIMITS.columns} columns`);
  }
  return tidied.length > 0 ? { ...row, cells: tidied } : undefined;
}
