import type { Type } from '@nestjs/common';
import { validateSync, type ValidationError } from 'class-validator';
import { toCents } from '#common/money';
import { InvalidInput, type FieldErrors } from '../../errors.js';
import { fieldsOf, type Field } from './field.js';

type Values = Record<string, unknown>;

/** Empty text, or text of nothing but spaces and characters of no width. */
const INVISIBLE = /^[\s\p{Cf}]*$/u;

export function isPlainObject(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function normaliseValue(field: Field, given: unknown): unknown {
  const trimmed = typeof given === 'string' && field.kind !== 'secret' ? given.trim() : given;
  const value = typeof trimmed === 'string' && INVISIBLE.test(trimmed) ? null : trimmed;
  if (value == null) return field.omittable ? value : (field.default ?? value);

  const { nested } = field;
  if (!nested) return field.normalise ? field.normalise(value) : value;

  const build = (entry: unknown) => (isPlainObject(entry) ? instantiate(nested, entry) : false);
  return field.kind === 'list' && Array.isArray(value) ? value.map(build) : build(value);
}

/** Copies the declared fields only, so that nothing else in a request can reach an event. */
function instantiate<T extends object>(type: Type<T>, input: Values): T {
  const instance = new type();
  for (const [name, field] of fieldsOf(type)) {
    const value = normaliseValue(field, input[name]);
    if (value !== undefined) (instance as Values)[name] = value;
  }
  return instance;
}

function messagesByPath(errors: ValidationError[], prefix = ''): [string, string][] {
  return errors.flatMap(({ property, constraints = {}, children = [] }) => {
    const [message] = Object.values(constraints);
    if (message !== undefined) return [[prefix + property, message]];
    return messagesByPath(children, `${prefix}${property}.`);
  });
}

function convertToCents(type: Type<object>, values: Values): void {
  for (const [name, { kind, nested }] of fieldsOf(type)) {
    const value = values[name];
    if (kind === 'money' && typeof value === 'number') values[name] = toCents(value);
    if (!nested) continue;

    for (const entry of [value].flat().filter(isPlainObject)) convertToCents(nested, entry);
  }
}

/** Makes a checked instance from outside input, or throws with a message for each bad field. */
export function parseInput<T extends object>(type: Type<T>, input: unknown): T {
  if (!isPlainObject(input)) throw new InvalidInput({ body: 'The body must be a JSON object' });

  const instance = instantiate(type, input);
  const problems = validateSync(instance, { stopAtFirstError: true, forbidUnknownValues: false });
  if (problems.length > 0) {
    const errors: FieldErrors = Object.fromEntries(messagesByPath(problems));
    throw new InvalidInput(errors);
  }

  convertToCents(type, instance as Values);
  return instance;
}
