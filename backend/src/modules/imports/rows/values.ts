import { formatDay } from '#common/calendar';
import { formatCents, toCents } from '#common/money';
import {
  CellError,
  hasNoValue,
  headerKey,
  readDay,
  readFlag,
  readText,
  type Cell,
} from '#platform/formats/spreadsheets';
import { isStorableText } from '#platform/records';
import type { Column } from '../columns/column.js';
import { checkCellIsIntact } from './cell-damage.js';
import { reworded } from './wordings.js';

/** As a request would give it: a day as `YYYY-MM-DD`, and money in dollars. */
export type Value = string | number | boolean;

/** By column key. An empty cell has no entry. */
export type Values = Partial<Record<string, Value>>;

export type NumberReader = (cell: Cell | undefined) => number | undefined;

export function choicesOf({ field }: Column): string[] | undefined {
  return field.schema.enum as string[] | undefined;
}

/** Restores the leading zeros and `+` that a spreadsheet drops from numeric text. */
function restoreFormatting({ key }: Column, text: string): string {
  // No postal code in Singapore begins with two zeros.
  if (key.endsWith('postal_code')) return text.replace(/^(?=[1-9]\d{4}$)/, '0');
  if (/(floor|unit)_number$/.test(key)) {
    return text.replace(
      /^#?(\d+)([a-z]?)$/i,
      (_, digits: string, letter: string) => digits.padStart(2, '0') + letter,
    );
  }
  if (key.endsWith('phone_code')) return text.replace(/^(?=\d+$)/, '+');
  return text;
}

/** Text that matches no option is returned unchanged, for the command's validation to refuse. */
function readChoice(choices: string[], text: string): string {
  const key = headerKey(text);
  const meant = key.replace(/^(y|true)$/, 'yes').replace(/^(n|false)$/, 'no');
  return choices.find((choice) => headerKey(choice) === meant) ?? text;
}

const NUMERIC_TEXT_KEY = /(postal_code|floor_number|unit_number|phone|phone_code)$/;

/** In these columns a dash or N/A means empty, and must not make two people match. */
const IDENTIFIER_KEY = /(emails?|id_number|^serial_number|^agent_name|^rent_changes)$/;

function isPlaceholder(column: Column, text: string): boolean {
  const choices = choicesOf(column);
  const isNotAValue = choices
    ? !choices.includes(readChoice(choices, text))
    : IDENTIFIER_KEY.test(column.key);
  return isNotAValue && hasNoValue(text);
}

function readTextCell(column: Column, cell: Cell | undefined): string | undefined {
  const raw = readText(cell);
  if (raw === undefined || isPlaceholder(column, raw)) return undefined;
  checkCellIsIntact(column, raw);

  // Records are found by the text as it would be stored.
  const text = (column.field.normalise?.(raw) ?? raw) as string;
  if (!isStorableText(text)) {
    throw new CellError(`${column.label} contains a character that cannot be stored`);
  }
  if (column.field.masked && text.startsWith('*')) {
    throw new CellError(`${column.label} is masked, as in a viewer's export. Give the whole of it`);
  }
  const choices = choicesOf(column);
  if (choices) return readChoice(choices, text);

  // A program that treats a column as numeric may also write 18956.0.
  return restoreFormatting(
    column,
    NUMERIC_TEXT_KEY.test(column.key) ? text.replace(/^(\d+)\.0+$/, '$1') : text,
  );
}

/** Throws a `CellError` if the cell's content does not fit its column. */
export function readValue(column: Column, given: Cell | undefined, readNumber: NumberReader) {
  const cell = reworded(column.key, given);
  switch (column.kind) {
    case 'text':
      return readTextCell(column, cell);
    case 'day':
      return readDay(cell);
    case 'flag':
      return readFlag(cell);
    case 'money':
    case 'number':
      return readNumber(cell);
  }
}

/** Columns that identify a record, and are compared in any letter case. */
const CASELESS_KEY =
  /(email|id_number|^property_code|^room_number|^description|^((landlord|agent|tenant)_)?name)$/;

export function isSame(column: Column, given: Value, stored: unknown): boolean {
  if (typeof given !== 'string' || typeof stored !== 'string') return given === stored;

  const digits = (text: string) => text.replace(/[\s()-]/g, '');
  if (column.key.endsWith('phone') && digits(given) === digits(stored)) return true;

  // Spacing and apostrophes do not survive a spreadsheet, and the stored text may lack its zeros.
  const plain = (text: string) => {
    const tidy = restoreFormatting(
      column,
      text.normalize('NFC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim(),
    );
    return CASELESS_KEY.test(column.key) ? tidy.toLowerCase() : tidy;
  };
  return given === stored || plain(given) === plain(stored);
}

/** Formats a value for an error message. */
export function describe({ kind }: Column, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') {
    const isCents = kind === 'money' && toCents(value) / 100 === value;
    return isCents ? formatCents(toCents(value)) : String(value);
  }
  if (typeof value !== 'string') return 'empty';

  return kind === 'day' ? formatDay(value) : `"${value}"`;
}
