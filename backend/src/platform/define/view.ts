import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import {
  RecordLink,
  RecordView,
  schemasOf,
  selectLink,
  SYSTEM_COLUMNS,
} from '../api/resources/record-view.js';
import { storedFieldsOf, type Field } from '../records/fields/field.js';
import { referencesOf } from '../records/fields/reference-fields.js';
import { displayId } from '../records/ids.js';
import { anyOf } from '../storage/database/prepared-lookups.js';
import type { Reader, TableName, Tables } from '../storage/database/tables.js';
import type { DefinedRecord } from './define-record.js';
import { named, pascalCase } from './names.js';

/* The view of a resource, and the part of its query that follows from the record's fields. */

type SummaryKey<Fields> = keyof Fields extends infer Key
  ? Key extends `${infer Name}_id`
    ? Name
    : never
  : never;

/** The query for those of a view's properties that need no code. */
export type BaseQuery<
  Table extends TableName,
  Fields,
  View,
  DisplayIdField extends string,
> = SelectQueryBuilder<
  Tables,
  Table,
  Pick<
    View,
    keyof View &
      ((typeof SYSTEM_COLUMNS)[number] | DisplayIdField | keyof Fields | SummaryKey<Fields>)
  >
>;

/** A class that stands for a referenced record in a view, and knows how to select itself. */
interface SummaryClass {
  select?(idColumn: string): Expression<unknown>;
}

const summaryKeyOf = (reference: string) => reference.replace(/_id$/, '');

/** The view of a resource that declares none: its fields, and a link to each record that they name. */
export function defaultView(type: DefinedRecord, displayIdField: string) {
  class View extends RecordView(type.fields) {}

  const example = displayId(type.displayPrefix, 1, type.displayDigits);
  ApiProperty({ type: String, example })(View.prototype, displayIdField);
  for (const { name, label, required } of referencesOf(type.fields)) {
    const link = ApiProperty({ type: RecordLink, title: label, nullable: !required });
    link(View.prototype, summaryKeyOf(name));
  }
  return named(`${pascalCase(type.name)}View`, View);
}

function selectSummary(summary: unknown, { target }: Field, idColumn: string) {
  if (summary === RecordLink && target) return selectLink(target.type.table, idColumn);
  return (summary as SummaryClass).select?.(idColumn);
}

/**
 * Selects what a view shows of the record itself: its system columns, its display id and its fields.
 * For a reference such as `tenancy_id`, it also selects the view's `tenancy`, if there is one.
 */
export function baseQueryFor(type: DefinedRecord, view: Type<object>, displayIdField: string) {
  const properties = schemasOf(view);
  const fields = [...storedFieldsOf(type.fields)];
  const column = (name: string) => `${type.table}.${name}`;

  const columns = [...SYSTEM_COLUMNS, ...fields.map(([name]) => name)]
    .filter((name) => properties.has(name))
    .map((name) => sql.ref(column(name)).as(name));

  const summaries = fields.flatMap(([name, field]) => {
    const key = summaryKeyOf(name);
    if (key === name || !properties.has(key)) return [];

    const summary = selectSummary(properties.get(key)?.type, field, column(name));
    if (!summary) throw new Error(`The class of ${view.name}.${key} needs a static select`);
    return sql`${summary}`.as(key);
  });

  const selections = [...columns, sql.ref(column('display_id')).as(displayIdField), ...summaries];
  return (db: Reader, ids: string[]) =>
    db
      .selectFrom(type.table)
      .select(selections)
      .where(sql<boolean>`${sql.ref(column('id'))} = ${anyOf(ids)}`);
}
