import type { Type } from '@nestjs/common';
import { InvalidInput } from '../../errors.js';
import { fieldsOf } from '../../records/fields/field.js';
import { isPlainObject } from '../../records/fields/parse.js';

const MAX_KEYS_NAMED = 10;

function unknownKeys(type: Type<object>, input: unknown, shown: unknown): string[] {
  if (!isPlainObject(input)) return [];

  const fields = fieldsOf(type);
  const view = [shown].flat().find(isPlainObject) ?? {};

  return Object.entries(input).flatMap(([name, value]) => {
    const field = fields.get(name);
    if (!field) return Object.hasOwn(view, name) ? [] : [name];

    const { nested } = field;
    const inner = nested
      ? [value].flat().flatMap((one) => unknownKeys(nested, one, view[name]))
      : [];
    return inner.map((key) => `${name}.${key}`);
  });
}

/**
 * A client may send back a record's read-only keys. A key that is neither a field of the command
 * nor one of those is probably misspelt, so the caller is warned.
 */
export function warnOfIgnoredKeys(command: Type<object>, body: unknown, view: unknown): string[] {
  const keys = [...new Set(unknownKeys(command, body, view))].slice(0, MAX_KEYS_NAMED);
  return keys.length > 0 ? [`These fields are not known and were ignored: ${keys.join(', ')}`] : [];
}

/** A different value for a fixed field cannot be a stale copy, so the caller meant to change it. */
export function warnOfFixedKeys(fixed: string[], body: unknown, view: unknown): string[] {
  if (!isPlainObject(body) || !isPlainObject(view)) return [];

  const spelling = (value: unknown) =>
    typeof value === 'string' ? value.trim().toLowerCase() : value;
  const keys = fixed.filter((key) => key in body && spelling(body[key]) !== spelling(view[key]));

  return keys.length > 0
    ? [`These fields cannot be changed and were ignored: ${keys.join(', ')}`]
    : [];
}

/** For a command whose answer is a list, which has no place for a warning. */
export function refuseUnknownKeys(command: Type<object>, body: unknown): void {
  const keys = unknownKeys(command, body, {}).slice(0, MAX_KEYS_NAMED);
  if (keys.length === 0) return;

  throw new InvalidInput(
    Object.fromEntries(keys.map((key) => [key, `${key} is not a known field`])),
  );
}
