export {
  CellError,
  checkIsCalculated,
  hasNoValue,
  isFailedFormula,
  quoted,
  readFlag,
  readText,
} from './cells.js';
export { readDay } from './days.js';
export { findTable, headerKey, type Table } from './find-table.js';
export { guardFormula } from './formula-guard.js';
export { numberReader } from './numbers.js';
export { readSheets } from './read-sheets.js';
export { receiveTable } from './receive-table.js';
export type { Cell, Row, Sheet } from './sheet.js';
export type { ColumnKind, TableColumn, TableValue } from './writing/outgoing-table.js';
export { readFormat, SendsTable, sendTable } from './writing/send-table.js';
