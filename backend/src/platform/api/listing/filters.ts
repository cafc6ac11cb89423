import { sql } from 'kysely';
import { isDay, type Day } from '#common/calendar';
import { isMonth } from '#common/months';
import { isStorableText, matchOption } from '../../records/fields/text-fields.js';
import { isUuid } from '../../records/ids.js';
import { byColumn, type Condition, type Filter, type Sort } from './listing.js';

/** A filter looks at a column, or at an expression of the kind that a sort uses. */
type Subject = string | Sort;

function equalsAny(subject: Subject): Filter['where'] {
  const expression = typeof subject === 'string' ? byColumn(subject) : subject;
  return (values, today) => sql`${expression(today)} = any(${values})`;
}

export function choiceFilter(subject: Subject, choices: readonly string[]): Filter {
  return {
    expects: `one of: ${choices.join(', ')}`,
    read: (value) => choices.find((choice) => choice === matchOption(choices, value)),
    where: equalsAny(subject),
  };
}

export function flagFilter(subject: Subject): Filter {
  return {
    expects: 'true or false',
    read: (value) =>
      ['true', 'false'].find((flag) => flag === JSON.stringify(value) || flag === value),
    where: equalsAny(subject),
  };
}

export function idFilter(subject: Subject): Filter {
  return {
    expects: 'a UUID',
    read: (value) => (isUuid(value) ? value : undefined),
    where: equalsAny(subject),
  };
}

export function monthFilter(subject: Subject): Filter {
  return {
    expects: 'a month, written YYYY-MM',
    read: (value) => (isMonth(value) ? value : undefined),
    where: equalsAny(subject),
  };
}

/** Equality, whatever the letter case. */
export function textFilter(column: string): Filter {
  return {
    expects: 'text',
    read: (value) => (isStorableText(value) ? value : undefined),
    where: (values) => sql`lower(${sql.ref(column)}) in (select lower(unnest(${values}::text[])))`,
  };
}

/** A bound on a list, such as its first day. */
export function dayFilter(condition: (day: Day) => Condition): Filter {
  return {
    expects: 'a date such as 2026-03-01',
    read: (value) => (isDay(value) ? value : undefined),
    where: (days) => sql.join([...days.filter(isDay).map(condition), sql`false`], sql` or `),
  };
}
