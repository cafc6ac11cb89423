import { sql, type RawBuilder } from 'kysely';
import type { Role } from '#common/options';
import { roleAllows } from '#common/permissions';
import { maskedNames, restrictedNames } from './fields/field.js';
import { maskNumbersIn, privateNumbersIn } from './fields/free-text.js';
import { namesClosedTo } from './fields/restricted.js';
import { displayIdOf } from './fold.js';
import type { LoadedRecord } from './record-type.js';
import { toSearchForm } from './search-text.js';

/*
 * A record's `search` column holds its text in lower case, with ID and account numbers masked. The
 * numbers follow in capital letters. Every search is in lower case, so only `matchesWord` can find them.
 */

const USUAL_CODE = 'ABCDEFGHIJ';
/** For the numbers in restricted fields, which not everybody with `unmask` may find. */
const RESTRICTED_CODE = 'KLMNOPQRST';

/** A shorter search would match too many numbers. */
const MIN_NUMBER_LENGTH = 5;

function inCapitals(number: string, code = USUAL_CODE): string {
  return number
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/\d/g, (digit) => code.charAt(Number(digit)));
}

export function searchColumnOf(record: LoadedRecord): string {
  const parts = record.type.searchable(record.state).filter((part) => part != null);
  const masked = [...maskedNames].flatMap((name) => {
    const value: unknown = Reflect.get(record.state, name);
    const code = restrictedNames.has(name) ? RESTRICTED_CODE : USUAL_CODE;
    return typeof value === 'string' ? inCapitals(value, code) : [];
  });
  const inText = parts.flatMap(privateNumbersIn).map((number) => inCapitals(number));

  const text = [displayIdOf(record), ...parts.map(maskNumbersIn)].filter(Boolean).join(' ');
  return [toSearchForm(text), ...inText, ...masked].join(' ');
}

/** Whether a row has one word of a search, given as a LIKE pattern, as far as the role may know. */
export function matchesWord(pattern: string, role?: Role): RawBuilder<unknown> {
  const mayBeNumber = /\d/.test(pattern) && inCapitals(pattern).length >= MIN_NUMBER_LENGTH;
  if (!mayBeNumber || !role || !roleAllows(role, 'unmask')) return sql`search like ${pattern}`;

  const codes = namesClosedTo(role).length > 0 ? [USUAL_CODE] : [USUAL_CODE, RESTRICTED_CODE];
  const patterns = [pattern, ...codes.map((code) => `%${inCapitals(pattern, code)}%`)];
  return sql`(${sql.join(
    patterns.map((one) => sql`search like ${one}`),
    sql` or `,
  )})`;
}
