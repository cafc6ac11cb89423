import type { Type } from '@nestjs/common';
import { capitalise } from '../../../../common/terms.js';
import { inWords, type ColumnKind } from '../../platform/index.js';

/* Reads a view's properties from what it declares for OpenAPI. */

const NAMES = 'swagger/apiModelPropertiesArray';
const SCHEMA = 'swagger/apiModelProperties';

interface Schema {
  type?: unknown;
  format?: string;
  title?: string;
  isArray?: boolean;
}

export interface ViewProperty {
  key: string;
  label: string;
  kind: ColumnKind;
  isList: boolean;
  /** The properties of an object, or of a list's entries. Empty for a plain value. */
  inner: ViewProperty[];
}

function kindOf({ type, format }: Schema): ColumnKind {
  if (format === 'date') return 'day';
  if (format === 'date-time') return 'instant';
  if (type === 'integer') return 'number';
  // No number has more than two decimals, so all that are not whole can be shown as money is.
  if (type === Number || type === 'number') return 'money';
  return type === Boolean || type === 'boolean' ? 'flag' : 'text';
}

const LABELS: Record<string, string> = {
  system_created_at: 'Created at',
  system_updated_at: 'Updated at',
  days_1_30: '1-30 days',
  days_31_60: '31-60 days',
  days_61_90: '61-90 days',
  days_over_90: 'Over 90 days',
  display_id: 'Record ID',
  label: 'Name',
  taken: 'Deleted with it',
};

const labelFor = (key: string) =>
  LABELS[key] ?? capitalise(inWords(key.replace(/^(is|system)_/, '').replaceAll('_', '-')));

/** UUIDs are left out, since they mean nothing to the reader of a spreadsheet. */
export function propertiesOf(view: Type<object>): ViewProperty[] {
  const prototype = view.prototype as object;
  const names = (Reflect.getMetadata(NAMES, prototype) ?? []) as string[];

  return names.flatMap((name) => {
    const key = name.replace(/^:/, '');
    const schema = Reflect.getMetadata(SCHEMA, prototype, key) as Schema;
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
