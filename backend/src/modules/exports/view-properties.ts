import type { Type } from '@nestjs/common';
import { capitalise } from '#common/terms';
import { humanise, schemasOf, type PropertySchema } from '#platform/api';
import type { ColumnKind } from '#platform/formats/spreadsheets';
import { declaredLabel } from './column-rules.js';

export interface ViewProperty {
  key: string;
  label: string;
  kind: ColumnKind;
  isList: boolean;
  /** The properties of an object, or of a list's entries. Empty for a plain value. */
  inner: ViewProperty[];
}

function kindOf({ type, format }: PropertySchema): ColumnKind {
  if (format === 'date') return 'day';
  if (format === 'date-time') return 'instant';
  if (type === 'integer') return 'number';
  // No number has more than two decimals, so any decimal can take the format of money.
  if (type === Number || type === 'number') return 'money';
  return type === Boolean || type === 'boolean' ? 'flag' : 'text';
}

const labelFor = (key: string) =>
  declaredLabel(key) ?? capitalise(humanise(key.replace(/^(is|system)_/, '').replaceAll('_', '-')));

/** UUIDs are left out, since they mean nothing to the reader of a spreadsheet. */
export function propertiesOf(view: Type<object>): ViewProperty[] {
  return [...schemasOf(view)].flatMap(([key, schema]) => {
    if (schema.format === 'uuid') return [];

    return {
      key,
      label: schema.title ?? labelFor(key),
      kind: kindOf(schema),
      isList: schema.isArray === true || schema.type === 'array',
      inner: typeof schema.type === 'function' ? propertiesOf(schema.type as Type<object>) : [],
    };
  });
}
