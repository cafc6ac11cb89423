import type { Type } from '@nestjs/common';
import { fieldsOf, VALUE_KINDS, type Field, type ValueKind } from '#platform/records';

/** A column that a file may have. */
export interface Column {
  /** The field's name, and the header in a template. */
  key: string;
  label: string;
  kind: ValueKind;
  /** The field that the column is derived from. */
  field: Field;
  /** Required for a new record. */
  isRequired: boolean;
  /** Accepted in a file, but left out of templates and exports. */
  isExtra: boolean;
  /** Other headers for it, in its own kind of file only. */
  aliases?: string[];
}

/** Every field of a class that fits in a cell. Ids and lists do not. */
export function columnsOf(type: Type<object>, overrides: Partial<Column> = {}): Column[] {
  return [...fieldsOf(type)].flatMap(([key, field]) => {
    const kind = VALUE_KINDS.find((one) => one === field.kind);
    if (!kind) return [];

    const isRequired = Boolean(field.required);
    return { key, label: field.label, kind, field, isRequired, isExtra: false, ...overrides };
  });
}
