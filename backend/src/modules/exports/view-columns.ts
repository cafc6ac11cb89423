import type { Type } from '@nestjs/common';
import type { ExportColumn, ExportValue } from '#platform/formats/spreadsheets';
import { declaredKeys } from './column-rules.js';
import { propertiesOf, type ViewProperty } from './view-properties.js';

export interface ViewColumn extends ExportColumn<object> {
  /** The keys that lead from a row to the column's value. */
  path: string[];
}

export function valueAt(row: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], row);
}

function plainColumn(path: string[], { label, kind }: ViewProperty): ViewColumn {
  return { path, label, kind, value: (row) => valueAt(row, ...path) as ExportValue };
}

function nestedColumns(
  path: string[],
  { label, inner }: ViewProperty,
  keys = declaredKeys('identifying'),
): ViewColumn[] {
  return inner.flatMap((property) => {
    const to = [...path, property.key];
    if (property.isList) return [];
    if (property.inner.length > 0) return nestedColumns(to, property);
    if (!keys.includes(property.key)) return [];

    // A payee's name is headed Payee.
    const isName = property.key === 'name' || property.key === 'label';
    return plainColumn(to, isName ? { ...property, label } : property);
  });
}

function listColumn(property: ViewProperty): ViewColumn[] {
  const { key, label } = property;
  const parts = nestedColumns([], property, [
    ...declaredKeys('identifying'),
    ...declaredKeys('listed'),
  ]);
  const describe = (entry: object) =>
    parts
      .map((part) => [part.value(entry), part.kind] as const)
      .map(([value, kind]) =>
        typeof value === 'number' && kind === 'money' ? value.toFixed(2) : value,
      )
      .filter(Boolean)
      .join(', ');

  const value = (row: object) =>
    (valueAt(row, key) as object[] | null)?.map(describe).filter(Boolean).join('; ');
  return parts.length > 0 ? [{ path: [key], label, kind: 'text', value }] : [];
}

function columnsFor(property: ViewProperty): ViewColumn[] {
  if (property.isList) return listColumn(property);

  const path = [property.key];
  return property.inner.length > 0 ? nestedColumns(path, property) : [plainColumn(path, property)];
}

/** Of two columns with the same label, keeps the one that is nested less deeply. */
function withoutDuplicates(columns: ViewColumn[]): ViewColumn[] {
  const nearestFirst = columns.toSorted((a, b) => a.path.length - b.path.length);
  return columns.filter(
    (column) => nearestFirst.find(({ label }) => label === column.label) === column,
  );
}

/** Flat columns for any view: the leading field, then nested records, other values and timestamps. */
export function viewColumns(view: Type<object>, leadingKey: string): ViewColumn[] {
  const rank = ({ path: [key = '', ...inner] }: ViewColumn) => {
    if (key === leadingKey) return 0;
    if (inner.length > 0) return 1;
    if (declaredKeys('latePrefixes').some((prefix) => key.startsWith(prefix))) return 3;
    return /^system_.*_at$/.test(key) ? 4 : 2;
  };

  const shown = propertiesOf(view).filter(({ key }) => !declaredKeys('omitted').includes(key));
  return withoutDuplicates(shown.flatMap(columnsFor)).sort((a, b) => rank(a) - rank(b));
}
