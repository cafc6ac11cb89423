import type { Type } from '@nestjs/common';
import type { Role } from '#common/options';
import { roleAllows, whoMay } from '#common/permissions';
import { Forbidden } from '../../errors.js';
import { fieldsOf, restrictedNames, type Field } from './field.js';
import { isPlainObject } from './parse.js';

/* Fields that are `restrictedTo` a permission. Other roles can neither see nor give their values. */

export const isClosedTo = (role: Role | undefined, { restrictedTo }: Field) =>
  Boolean(role && restrictedTo && !roleAllows(role, restrictedTo));

export const namesClosedTo = (role: Role) =>
  [...restrictedNames].filter(([, needed]) => !roleAllows(role, needed)).map(([name]) => name);

export function restrictionMessage({ label, restrictedTo = 'administer' }: Field): string {
  return `Your role cannot set or change “${label}”. Ask ${whoMay(restrictedTo)}`;
}

/**
 * Refuses a command that gives such a value. A null is dropped, since that is how the caller reads
 * the field, and sending a record back must not clear it.
 */
export function dropClosedValues(role: Role, type: Type<object>, command: object): void {
  for (const [name, field] of fieldsOf(type)) {
    const value: unknown = Reflect.get(command, name);

    if (isClosedTo(role, field)) {
      if (value != null) throw new Forbidden(restrictionMessage(field));
      Reflect.deleteProperty(command, name);
    } else if (field.nested) {
      for (const entry of [value].flat().filter(isPlainObject)) {
        dropClosedValues(role, field.nested, entry);
      }
    }
  }
}

/** Copies an answer with null under each of the names, and without a history's changes to them. */
export function withoutValues(names: string[], value: unknown): unknown {
  const isChange = (item: unknown) => isPlainObject(item) && names.includes(item.field as string);

  if (Array.isArray(value)) {
    return value.filter((item) => !isChange(item)).map((item) => withoutValues(names, item));
  }
  if (!isPlainObject(value)) return value;

  const entries = Object.entries(value).map(([key, inner]) => {
    return [key, names.includes(key) ? null : withoutValues(names, inner)] as const;
  });
  const isPartlyHidden = Array.isArray(value.changes) && value.changes.some(isChange);
  return {
    ...Object.fromEntries(entries),
    ...(isPartlyHidden && 'revertible' in value && { revertible: false }),
  };
}
