import { headerKey, type Cell } from '../../../platform/index.js';
import { isMostly, mayBeFigure } from './columns.js';
import { isCurrencyCode } from './currencies.js';
import { directionOf, hintsAtMoneyOut, statusOf } from './words.js';

/* The columns that can change what a row means, told by their headers or by their cells. */

/** By its cells, as under "Type". Without it, money out would be read as money in. */
export function isDirection(header: string, cells: Cell[], hasSigns: boolean): boolean {
  if (/^\W*(\+\W*[-−]|[-−]\W*\+)\W*$/.test(header)) return true;

  // A dash alone is more often a placeholder than a sign.
  const meant = cells.includes('+') ? cells : cells.filter((cell) => /\w/.test(String(cell)));
  const isKnown = isMostly(meant, (cell) => directionOf(cell) !== undefined);
  return isKnown || (!hasSigns && meant.some(hintsAtMoneyOut));
}

/** Also a column such as "Pending" or "Reversed", which says yes or no. */
export function isStatus(header: string, cells: Cell[]): boolean {
  const key = headerKey(header);
  if (/status(?!date|time)|(?<!e)state$/.test(key)) return true;

  const word = key.replace(/^is/, '');
  const isFlag =
    statusOf(word) !== undefined || /^(reversal|reversed|returned|refunded)$/.test(word);
  return isFlag
    ? !isMostly(cells, (cell) => /\d\d/.test(String(cell)))
    : isMostly(cells, (cell) => statusOf(cell) !== undefined);
}

export const isCurrency = (header: string, cells: Cell[]) =>
  /currency|ccy|^curr?$/.test(headerKey(header))
    ? !isMostly(cells, (cell) => /^[-\d]*[.,]\d/.test(String(cell)))
    : isMostly(cells, isCurrencyCode);

export const isFee = (header: string, cells: Cell[]) =>
  /(fee|charge|commission)s?(amount|amt)?(sgd)?$/.test(
    headerKey(header.replace(/\((?!after|before).*/i, '')),
  ) &&
  !/(after|before)fee/.test(headerKey(header)) &&
  cells.some(mayBeFigure);
