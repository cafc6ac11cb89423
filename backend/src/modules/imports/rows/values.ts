import { formatDay } from '../../../../../common/calendar.js';
import { formatCents, toCents } from '../../../../../common/money.js';
import {
  CellError,
  hasNoValue,
  headerKey,
  isStorableText,
  readDay,
  readFlag,
  readText,
  type Cell,
} from '../../../platform/index.js';
import type { Column } from '../columns/column.js';
import { checkIsAsTyped } from './mishaps.js';

/** As a request would give it: a day as `YYYY-MM-DD`, and money in dollars. */
export type Value = string | number | boolean;

/** By column key. An empty cell has no entry. */
export type Values = Partial<Record<string, Value>>;

export type NumberReader = (cell: Cell | undefined) => number | undefined;

export function choicesOf({ field }: Column): string[] | undefined {
  return field.schema.enum as string[] | undefined;
}

/** Gives back what a spreadsheet drops from text that it takes for a number. */
function restored({ key }: Column, text: string): string {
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

/** Anything that is none of the options is left for the command to refuse in its own words. */
function readChoice(choices: string[], text: string): string {
  const key = headerKey(text);
  const meant = key.replace(/^(y|true)$/, 'yes').replace(/^(n|false)$/, 'no');
  return choices.find((choice) => headerKey(choice) === meant) ?? text;
}

const WAS_A_NUMBER = /(postal_code|floor_number|unit_number|phone|phone_code)$/;

/** In these, a dash or N/A cannot be meant as the value, and must not make two people the same. */
const IS_NO_PROSE = /(emails?|id_number|^agent_name)$/;

function isPlaceholder(column: Column, text: string): boolean {
  const choices = choicesOf(column);
  const cannotBeMeant = choices
    ? !choices.includes(readChoice(choices, text))
    : IS_NO_PROSE.test(column.key);
  return cannotBeMeant && hasNoValue(text);
}

function readWords(column: Column, cell: Cell | undefined): string | undefined {
  const raw = readText(cell);
  if (raw === undefined || isPlaceholder(column, raw)) return undefined;
  checkIsAsTyped(column, raw);

  // Records are found by the text as it would be stored.
  const text = (column.field.tidy?.(raw) ?? raw) as string;
  if (!isStorableText(text)) {
    throw new CellError(`${column.label} contains a character that cannot be stored`);
  }
  if (column.field.masked && text.startsWith('*')) {
    throw new CellError(`${column.label} is masked, as in a viewer's export. Give the whole of it`);
  }
  const choices = choicesOf(column);
  if (choices) return readChoice(choices, text);

  // A program that takes a column for numbers may also write 18956.0.
  return restored(column, WAS_A_NUMBER.test(column.key) ? text.replace(/^(\d+)\.0+$/, '$1') : text);
}

/** Throws a `CellError` for a cell that holds something else than its column should. */
export function readValue(column: Column, cell: Cell | undefined, readNumber: NumberReader) {
  switch (column.kind) {
    case 'text':
      return readWords(column, cell);
    case 'day':
      return readDay(cell);
    case 'flag':
      return readFlag(cell);
    case 'money':
    case 'number':
      return readNumber(cell);
  }
}

/** These say who or what is meant, and do so in any letter case. */
const CASELESS = /(email|id_number|^property_code|^room_number|^((landlord|agent|tenant)_)?name)$/;

export function isSame(column: Column, given: Value, stored: unknown): boolean {
  if (typeof given !== 'string' || typeof stored !== 'string') return given === stored;

  const digits = (text: string) => text.replace(/[\s()-]/g, '');
  if (column.key.endsWith('phone') && digits(given) === digits(stored)) return true;

  // Spacing and apostrophes do not survive a spreadsheet, and the stored text may lack its zeros.
  const plain = (text: string) => {
    const tidy = restored(
      column,
      text.normalize('NFC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim(),
    );
    return CASELESS.test(column.key) ? tidy.toLowerCase() : tidy;
  };
  return given === stored || plain(given) === plain(stored);
}

/** For a message. */
export function describe({ kind }: Column, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') {
    const isCents = kind === 'money' && toCents(value) / 100 === value;
    return isCents ? formatCents(toCents(value)) : String(value);
  }
  if (typeof value !== 'string') return 'empty';

  return kind === 'day' ? formatDay(value) : `"${value}"`;
}
