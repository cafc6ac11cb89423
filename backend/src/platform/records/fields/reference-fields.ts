import type { Type } from '@nestjs/common';
import { isUuid } from '../ids.js';
import { resourceNameOf, type RecordType } from '../record-type.js';
import {
  declareField,
  storedFieldsOf,
  type Field,
  type FieldOptions,
  type ReferenceTarget,
} from './field.js';
import { Rule } from './rule.js';

interface UuidOptions extends FieldOptions {
  /** The message for a value that is no UUID. By default the one for a missing value, if given. */
  invalid?: string;
}

export type ReferenceOptions = UuidOptions & Omit<ReferenceTarget, 'type'>;

function uuidField(label: string, { invalid, ...options }: UuidOptions): Field {
  const fallback =
    typeof options.required === 'string' ? options.required : `${label} must be a UUID`;

  return {
    ...options,
    label,
    kind: 'reference',
    normalise: (value) => (typeof value === 'string' ? value.toLowerCase() : value),
    rules: [Rule(isUuid, invalid ?? fallback)],
    schema: { type: String, format: 'uuid' },
  };
}

/** An id whose meaning is left to the command's decision, such as that of a staged upload. */
export function Uuid(label: string, options: UuidOptions = {}) {
  return declareField(uuidField(label, options));
}

/**
 * The id of a record of one type. A command is refused unless that record is live. While a required
 * reference is live, its target cannot be deleted; while the target is deleted, it cannot be restored.
 */
export function Reference(label: string, type: RecordType, options: ReferenceOptions = {}) {
  const { resource, parent, copiedFrom, allowsErased, ...rest } = options;
  const field = uuidField(label, {
    ...(parent && { required: true, fixed: true }),
    ...(copiedFrom && { readOnly: true, fixed: true }),
    ...rest,
  });
  const served = resource ?? (type.nouns ? undefined : resourceNameOf(type.table));

  return declareField({
    ...field,
    target: { type, resource, parent, copiedFrom, allowsErased },
    schema: { ...field.schema, 'x-reference': served },
  });
}

/** The reference fields of a class, each with its name. */
export function referencesOf(fields: Type<object>) {
  return [...storedFieldsOf(fields)].flatMap(([name, { target, ...field }]) =>
    target ? [{ ...field, name, target }] : [],
  );
}

/** The references without which a record makes no sense, apart from its parent. */
export function requiredReferencesOf({ fields }: RecordType) {
  return referencesOf(fields).filter(
    ({ required, readOnly, target }) => required && !readOnly && !target.parent,
  );
}
