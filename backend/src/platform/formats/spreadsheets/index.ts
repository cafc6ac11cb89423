export {
  CellError,
  checkIsCalculated,
  hasNoValue,
  isFailedFormula,
  quoted,
  readFlag,
  readText,
} from './cells.js';
export { readDay } from './dates.js';
export { findDataRange, headerKey, type DataRange } from './data-range.js';
export { guardFormula } from './formula-guard.js';
export { numberReader } from './numbers.js';
export { readSheets } from './read-sheets.js';
export type { Cell, Row, Sheet } from './sheet.js';
export type { ColumnKind, ExportColumn, ExportData, ExportValue } from './writing/export-data.js';
export { readFormat, SendsSpreadsheet, sendSpreadsheet } from './writing/send-spreadsheet.js';
