import { headerKey, type Cell } from '#platform/formats/spreadsheets';
import { isMostly, mayBeNumber } from './columns.js';
import { isCurrencyCode } from './currencies.js';
import { directionOf, hintsAtMoneyOut, statusOf } from './vocabulary.js';

/* Detects direction, status, currency and fee columns, by their headers or by their cells. */

/** Goes by the cells, since the header may be "Type". Missing it would read money out as money in. */
export function isDirection(header: string, cells: Cell[], hasSigns: boolean): boolean {
  if (/^\W*(\+\W*[-−]|[-−]\W*\+)\W*$/.test(header)) return true;

  // A dash alone is more often a placeholder than a sign.
  const words = cells.includes('+') ? cells : cells.filter((cell) => /\w/.test(String(cell)));
  const isKnown = isMostly(words, (cell) => directionOf(cell) !== undefined);
  return isKnown || (!hasSigns && words.some(hintsAtMoneyOut));
}

/** A yes-or-no column such as "Pending" or "Reversed" is a status column too. */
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
  cells.some(mayBeNumber);
