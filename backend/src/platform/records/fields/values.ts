import { isDeepStrictEqual } from 'node:util';
import type { Type } from '@nestjs/common';
import { toDollars } from '#common/money';
import { Conflict, InvalidInput, type FieldErrors } from '../../errors.js';
import type { Stored } from './derived.js';
import {
  fieldNames,
  fieldsOf,
  isExcused,
  missingMessage,
  storedFieldsOf,
  type Field,
} from './field.js';

/* Moving a class's fields between a command, an event and a row. */

/** For a creating event: the class's fields that have a value. */
export function givenValues<T extends object>(type: Type<T>, source: NoInfer<T>): T {
  const given = fieldNames(type).filter((name) => source[name] != null);
  return Object.fromEntries(given.map((name) => [name, source[name]])) as T;
}

/**
 * A value as a request would give it. A nested value is a class instance in a command and a plain object
 * in a state, and either may leave out what is null.
 */
function asGiven(field: Field | undefined, value: unknown): unknown {
  if (!field?.nested || typeof value !== 'object' || value === null)
    return JSON.parse(JSON.stringify(value ?? null));
  if (Array.isArray(value)) return Array.from(value, (entry) => asGiven(field, entry));

  return [...fieldsOf(field.nested)].map(([name, inner]) =>
    asGiven(inner, Reflect.get(value, name)),
  );
}

/** For a correcting event: the class's fields that would change, or nothing if none would. */
export function changedValues<T extends object>(
  type: Type<T>,
  current: NoInfer<T>,
  wanted: NoInfer<Partial<T>>,
): Partial<T> | undefined {
  const changed = fieldNames(type).filter((name) => {
    const field = fieldsOf(type).get(name);
    return (
      wanted[name] !== undefined &&
      !isDeepStrictEqual(asGiven(field, wanted[name]), asGiven(field, current[name]))
    );
  });
  if (changed.length === 0) return undefined;

  return Object.fromEntries(changed.map((name) => [name, wanted[name]])) as Partial<T>;
}

function inDollars(field: Field | undefined, value: unknown): unknown {
  if (field?.kind === 'money' && typeof value === 'number') return toDollars(value);
  if (!field?.nested || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => inDollars(field, entry));

  const inner = storedFieldsOf(field.nested);
  return Object.fromEntries(
    Object.entries(value).map(([name, one]) => [name, inDollars(inner.get(name), one)]),
  );
}

/** For a row: every field of the class, with money in dollars. */
export function storedValues<T extends object>(type: Type<T>, state: NoInfer<T>): Stored<T> {
  const row: Record<string, unknown> = {};
  for (const [name, field] of storedFieldsOf(type)) {
    row[name] = inDollars(field, state[name as keyof T] ?? null);
  }
  return row as Stored<T>;
}

/** Checks the required fields of input that was parsed as a correction but creates a record. */
export function completeValues<T extends object>(type: Type<T>, values: NoInfer<Partial<T>>): T {
  const missing = [...fieldsOf(type)]
    .filter(([name, field]) => field.required && values[name as keyof T] == null)
    .filter(([, field]) => !isExcused(field, values))
    .map(([name, field]): [string, string] => [name, missingMessage(field)]);
  if (missing.length > 0) throw new InvalidInput(Object.fromEntries(missing));

  return values as T;
}

/** Runs a step on a nested part of the input, so that its errors name their whole path. */
export async function withErrorPath<Result>(
  path: string,
  step: () => Promise<Result>,
): Promise<Result> {
  const prefixed = (errors: FieldErrors): FieldErrors =>
    Object.fromEntries(Object.entries(errors).map(([name, text]) => [`${path}.${name}`, text]));

  try {
    return await step();
  } catch (error) {
    if (error instanceof InvalidInput && error.errors) {
      throw new InvalidInput(prefixed(error.errors));
    }
    if (error instanceof Conflict && error.errors) {
      throw new Conflict(error.message, prefixed(error.errors));
    }
    throw error;
  }
}

/**
 * The value for a field that can be computed from others. A value that was never entered, or that
 * equals the previous suggestion, takes the new suggestion. A value that a user chose or cleared stays.
 */
export function followSuggestion<T extends object, Name extends keyof T>(
  name: Name,
  suggest: (values: T) => T[Name] | undefined,
  current: T | undefined,
  wanted: Partial<T>,
): T[Name] | undefined {
  if (wanted[name] !== undefined) return wanted[name];
  if (current && (current[name] ?? null) !== (suggest(current) ?? null)) return undefined;

  return suggest({ ...current, ...wanted } as T);
}
