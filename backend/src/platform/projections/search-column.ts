import { sql, type RawBuilder } from 'kysely';
import type { Role } from '../../../../common/options.js';
import { roleAllows } from '../../../../common/permissions.js';
import { maskedNames } from '../fields/field.js';
import { maskNumbersIn, privateNumbersIn } from '../fields/free-text.js';
import { displayIdOf } from '../records/fold.js';
import type { Folded } from '../records/record-type.js';
import { asSearched } from './search-text.js';

/*
 * A record's `search` column holds its text in lower case, with ID and account numbers masked. The
 * numbers follow in capital letters. Every search is in lower case, so only `hasWord` can find them.
 */

const CAPITALS_FOR_DIGITS = 'ABCDEFGHIJ';

/** Anything shorter would be a part of too many numbers. */
const SHORTEST_NUMBER = 5;

function inCapitals(number: string): string {
  return number
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/\d/g, (digit) => CAPITALS_FOR_DIGITS.charAt(Number(digit)));
}

export function searchColumnOf(record: Folded): string {
  const parts = record.type.searchable(record.state).filter((part) => part != null);
  const masked = [...maskedNames].map((name): unknown => Reflect.get(record.state, name));
  const numbers = [
    ...parts.flatMap(privateNumbersIn),
    ...masked.filter((value) => typeof value === 'string'),
  ];

  const text = [displayIdOf(record), ...parts.map(maskNumbersIn)].filter(Boolean).join(' ');
  return [asSearched(text), ...numbers.map(inCapitals)].join(' ');
}

/** Whether a row has one word of a search, given as a LIKE pattern, as far as the role may know. */
export function hasWord(pattern: string, role?: Role): RawBuilder<unknown> {
  const number = inCapitals(pattern);
  const mayBeNumber = /\d/.test(pattern) && number.length >= SHORTEST_NUMBER;

  return mayBeNumber && role && roleAllows(role, 'unmask')
    ? sql`(search like ${pattern} or search like ${`%${number}%`})`
    : sql`search like ${pattern}`;
}
