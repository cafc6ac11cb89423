import type { Type } from '@nestjs/common';
import type { TableColumn, TableValue } from '../../platform/index.js';
import { isAboutAlternate } from '../imports/index.js';
import { propertiesOf, type ViewProperty } from './view-properties.js';

/** Of a record that is nested in a row, only what says which one it is gets a column. */
const NAMING = [
  'name',
  'label',
  'property_code',
  'property_name',
  'room_number',
  'tenancy_id',
  'payment_reference',
  'bill_number',
  'reference',
];

/** A nested list is one cell, which has these of each entry. */
const TELLING = [...NAMING, 'alternate_name', 'description', 'reason', 'amount', 'outstanding'];

/** Of use to programs only. */
const LEFT_OUT = [
  'version',
  'system_deleted_at',
  'resource',
  'bucket',
  'file_path',
  'uploaded_by',
  'money_posted',
  'suggestions',
];

export interface ViewColumn extends TableColumn<object> {
  /** The keys that lead to its value. */
  path: string[];
}

export function valueAt(row: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], row);
}

function plainColumn(path: string[], { label, kind }: ViewProperty): ViewColumn {
  return { path, label, kind, value: (row) => valueAt(row, ...path) as TableValue };
}

function namingColumns(
  path: string[],
  { label, inner }: ViewProperty,
  keys = NAMING,
): ViewColumn[] {
  return inner.flatMap((property) => {
    const to = [...path, property.key];
    if (property.isList) return [];
    if (property.inner.length > 0) return namingColumns(to, property);
    if (!keys.includes(property.key)) return [];

    // A payee's name is headed Payee.
    const isName = property.key === 'name' || property.key === 'label';
    return plainColumn(to, isName ? { ...property, label } : property);
  });
}

function listColumn(property: ViewProperty): ViewColumn[] {
  const { key, label } = property;
  const parts = namingColumns([], property, TELLING);
  const tell = (entry: object) =>
    parts
      .map((part) => part.value(entry))
      .map((value) => (typeof value === 'number' ? value.toFixed(2) : value))
      .filter(Boolean)
      .join(', ');

  const value = (row: object) =>
    (valueAt(row, key) as object[] | null)?.map(tell).filter(Boolean).join('; ');
  return parts.length > 0 ? [{ path: [key], label, kind: 'text', value }] : [];
}

function columnsFor(property: ViewProperty): ViewColumn[] {
  if (property.isList) return listColumn(property);

  const path = [property.key];
  return property.inner.length > 0 ? namingColumns(path, property) : [plainColumn(path, property)];
}

/** Of two columns with one label, the row's own stays, and that of a nested record goes. */
function withoutRepeats(columns: ViewColumn[]): ViewColumn[] {
  const nearestFirst = columns.toSorted((one, other) => one.path.length - other.path.length);
  return columns.filter(
    (column) => nearestFirst.find(({ label }) => label === column.label) === column,
  );
}

/** Flat columns for any view: its leading field, what it belongs to, its values, and its times. */
export function viewColumns(view: Type<object>, leadingKey: string): ViewColumn[] {
  const place = ({ path: [key = '', ...inner] }: ViewColumn) => {
    if (key === leadingKey) return 0;
    if (inner.length > 0) return 1;
    if (isAboutAlternate(key)) return 3;
    return /^system_.*_at$/.test(key) ? 4 : 2;
  };

  const shown = propertiesOf(view).filter(({ key }) => !LEFT_OUT.includes(key));
  return withoutRepeats(shown.flatMap(columnsFor)).sort((one, other) => place(one) - place(other));
}
