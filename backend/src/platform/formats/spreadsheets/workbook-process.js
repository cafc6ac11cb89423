/* Reads one workbook for `read-workbook.ts`, in a child process. */

import * as xlsx from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { serveParser } from '../serve-parser.js';
import { hiddenSheets, expandBareCells } from './ods-content.js';

/** @import { WorkbookResult, WorkbookTask } from './read-workbook.js' */
/** @import { Cell, Row, Sheet } from './sheet.js' */

xlsx.set_cptable(codePages);

/** @type {{ is_date(format: string): boolean }} */
const formats = xlsx.SSF;

/**
 * @typedef {object} Zip
 * @type {{
 *   read(content: Uint8Array, options: object): Zip,
 *   find(zip: Zip, path: string): { content: Uint8Array } | null,
 *   write(zip: Zip, options: object): Uint8Array,
 *   utils: { cfb_add(zip: Zip, path: string, content: Uint8Array): void },
 * }}
 */
const zips = xlsx.CFB;

const DAY_MS = 24 * 60 * 60 * 1000;
const EPOCHS = { windows: Date.UTC(1899, 11, 30), mac: Date.UTC(1904, 0, 1) };

/** More empty rows than people leave within their data. */
const MAX_EMPTY_ROWS = 1000;

/** 31 December 9999. */
const MAX_DATE_SERIAL = 2_958_465;

/**
 * @param {number} value
 * @param {string} format
 * @param {number} epoch
 * @returns {Cell}
 */
function numberAsShown(value, format, epoch) {
  if (formats.is_date(format) && value >= 1 && value <= MAX_DATE_SERIAL) {
    const [day = '', time = ''] = new Date(epoch + Math.round(value * DAY_MS))
      .toISOString()
      .split('T');
    return /h/i.test(format) && !Number.isInteger(value) ? `${day} ${time.slice(0, 8)}` : day;
  }
  // A format such as 000000 is how people keep the zero of a postal code.
  const isPadded = /^00+$/.test(format) && Number.isInteger(value) && value >= 0;
  return isPadded ? String(value).padStart(format.length, '0') : value;
}

/**
 * @param {xlsx.CellObject | undefined} cell
 * @param {number} epoch
 * @returns {Cell}
 */
function valueOf(cell, epoch) {
  if (cell?.t === 'e') return '#ERROR!';
  if (cell?.v === undefined) return '';
  if (typeof cell.v !== 'number') return String(cell.v);

  // In an ODS file, a plain number has no format.
  return numberAsShown(cell.v, String(cell.z ?? 'General'), epoch);
}

/**
 * Marks the formulas with no stored value, and drops the empty cells that the parser gives with them.
 * Some programs store 0 for every formula, and ask for a calculation when the file is opened.
 * @param {xlsx.WorkSheet} sheet
 * @param {boolean} isStale
 * @param {string} uncalculated
 */
function markUncalculated({ '!data': data = [] }, isStale, uncalculated) {
  data.forEach((row, at) => {
    row.forEach((cell, index) => {
      const hasNoResult = cell.t === 'z' || (isStale && cell.v === 0);
      if ((cell.f ?? cell.F) && hasNoResult) row[index] = { t: 's', v: uncalculated };
      else if (cell.t === 'z') Reflect.deleteProperty(row, index);
    });
    if (!row.some(Boolean)) Reflect.deleteProperty(data, at);
  });
}

/**
 * @typedef {object} Source
 * @property {WorkbookTask['content']} content
 * @property {boolean} [isXlsx]
 * @property {boolean[]} [hidden] By sheet, where the parser cannot tell.
 */

/**
 * @param {WorkbookTask} task
 * @returns {Source}
 */
function sourceOf({ content, uncalculated }) {
  if (typeof content === 'string') return { content };

  // A zip archive has the names of its files in the clear.
  const bytes = Buffer.from(content);
  const zip = bytes.includes('META-INF/manifest.xml') && zips.read(bytes, { type: 'buffer' });
  const part = zip && zips.find(zip, '/content.xml');
  if (!zip || !part) return { content, isXlsx: bytes.toString('latin1', 0, 2) === 'PK' };

  const xml = Buffer.from(part.content).toString();
  zips.utils.cfb_add(zip, '/content.xml', Buffer.from(expandBareCells(xml, uncalculated)));
  return {
    content: zips.write(zip, { type: 'buffer', fileType: 'zip' }),
    hidden: hiddenSheets(xml),
  };
}

/**
 * A cell that is merged down over several rows, as a property's code often is, counts in each.
 * @param {xlsx.WorkSheet} sheet
 * @returns The columns that were filled, by row.
 */
function fillMergedCells({ '!data': data = [], '!merges': merges = [] }) {
  /** @type {Map<unknown, number[]>} */
  const filled = new Map();

  for (const { s: start, e: end } of merges) {
    const cell = data[start.r]?.[start.c];
    if (!cell) continue;

    for (const row of data.slice(start.r + 1, end.r + 1)) {
      if (!row) continue;
      row[start.c] = cell;
      filled.set(row, [...(filled.get(row) ?? []), start.c]);
    }
  }
  return filled;
}

/**
 * @param {xlsx.WorkSheet} sheet
 * @param {number} epoch
 * @param {number} maxColumns
 * @returns {Row[]}
 */
function rowsOf(sheet, epoch, maxColumns) {
  const filled = fillMergedCells(sheet);

  return (sheet['!data'] ?? []).flatMap((row, index) => {
    const cells = Array.from(row.slice(0, maxColumns + 1), (cell) => valueOf(cell, epoch));
    return cells.some((cell) => cell !== '')
      ? [{ number: index + 1, cells, merged: filled.get(row) }]
      : [];
  });
}

/**
 * @param {Source} source
 * @param {WorkbookTask} task
 * @param {number} sheetRows Where to stop reading each sheet, or 0 for its end.
 */
function parse({ content, isXlsx = false, hidden }, { maxColumns, uncalculated }, sheetRows) {
  const book = xlsx.read(content, {
    type: typeof content === 'string' ? 'string' : 'buffer',
    sheetRows,
    dense: true,
    // Text in a web page stays text: the parser would take 03/04/2026 for March.
    raw: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    // Without both, the parser drops a formula that has no stored value.
    cellFormula: isXlsx,
    sheetStubs: isXlsx,
  });
  const epoch = book.Workbook?.WBProps?.date1904 ? EPOCHS.mac : EPOCHS.windows;
  /** @type {xlsx.WBProps & { CalcPr?: { fullCalcOnLoad?: string } }} */
  const { CalcPr: calculation } = book.Workbook ?? {};
  const isStale = ['1', 'true'].includes(String(calculation?.fullCalcOnLoad));

  return book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet || hidden?.[index] || book.Workbook?.Sheets?.[index]?.Hidden) return [];
    if (isXlsx) markUncalculated(sheet, isStale, uncalculated);

    const rows = rowsOf(sheet, epoch, maxColumns);
    const isComplete =
      !sheet['!fullref'] && (rows.at(-1)?.number ?? 0) < sheetRows - MAX_EMPTY_ROWS;
    return [{ name, rows, isComplete }];
  });
}

/**
 * Stops just past the row limit, so that a refusal is quick. A partly empty sheet that continues
 * beyond that point is read again in full.
 * @param {WorkbookTask} task
 * @returns {WorkbookResult}
 */
function readSheets(task) {
  try {
    const isTooLong = (/** @type {Sheet[]} */ sheets) =>
      sheets.some((sheet) => sheet.rows.length > task.maxRows);

    const source = sourceOf(task);
    const start = parse(source, task, task.maxRows + MAX_EMPTY_ROWS);
    const sheets =
      isTooLong(start) || start.every((sheet) => sheet.isComplete) ? start : parse(source, task, 0);
    return isTooLong(sheets) ? { failure: 'rows' } : { sheets };
  } catch (error) {
    return { failure: /password|encrypt/i.test(String(error)) ? 'password' : 'damaged' };
  }
}

await serveParser(readSheets);
