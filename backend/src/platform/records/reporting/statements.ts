import { createQueryId, PostgresQueryCompiler, sql, type RawBuilder } from 'kysely';
import { isFreeText, maskNumbersInSql } from '../fields/free-text.js';
import {
  isFunction,
  type ReportingColumns,
  type ReportingFunction,
  type ReportingObject,
  type ReportingView,
} from './declarations.js';

export const SCHEMA = 'reporting';

/** A definition cannot have bound values, so they are written out. */
class DefinitionCompiler extends PostgresQueryCompiler {
  protected override appendValue(value: unknown): void {
    this.appendImmediateValue(value);
  }
}

function textOf(statement: RawBuilder<unknown>): string {
  return new DefinitionCompiler().compileQuery(statement.toOperationNode(), createQueryId()).sql;
}

const typed = (columns: ReportingColumns) =>
  sql.join(Object.entries(columns).map(([name, [type]]) => sql`${sql.id(name)} ${sql.raw(type)}`));

/** Whoever reads the schema may not see ID and account numbers, in free text either. */
function selection({ columns, query }: ReportingView) {
  const casts = Object.entries(columns).map(([name, [type]]) => {
    const value = sql`source.${sql.id(name)}::${sql.raw(type)}`;
    return sql`${isFreeText(name) ? maskNumbersInSql(value) : value} as ${sql.id(name)}`;
  });
  return sql`select ${sql.join(casts)} from (${query}) as source`;
}

/** The barrier keeps a reader's own conditions from ever being tried on a deleted row. */
function defineView(view: ReportingView) {
  const name = sql.id(SCHEMA, view.name);
  return [
    sql`create view ${name} with (security_barrier) as ${selection(view)}`,
    sql`comment on view ${name} is ${view.comment}`,
    ...Object.entries(view.columns).map(
      ([column, [, comment]]) => sql`comment on column ${name}.${sql.id(column)} is ${comment}`,
    ),
    // Access then depends only on the schema's usage privilege, which survives re-created views.
    sql`grant select on ${name} to public`,
  ];
}

/**
 * PostgreSQL has no comments on a function's parameters and columns, so the function's comment
 * lists them.
 */
export function commentOn({ comment, parameters, columns }: ReportingFunction): string {
  const lines = (list: ReportingColumns) =>
    Object.entries(list).map(([name, [type, meaning]]) => `  ${name} ${type}: ${meaning}`);
  return [comment, 'Takes', ...lines(parameters), 'Gives', ...lines(columns)].join('\n');
}

/** A string body creates no dependency on tables, so the function survives a migration. */
function defineFunction(routine: ReportingFunction) {
  const signature = sql`${sql.id(SCHEMA, routine.name)} (${typed(routine.parameters)})`;
  return [
    sql`
      create or replace function ${signature} returns table (${typed(routine.columns)})
      language sql stable security definer set search_path from current
      as ${textOf(selection(routine))}`,
    sql`comment on function ${signature} is ${commentOn(routine)}`,
  ];
}

/** The script that makes these objects in the schema. */
export function definitionOf(objects: ReportingObject[]): string {
  return objects
    .flatMap((object) => (isFunction(object) ? defineFunction(object) : defineView(object)))
    .map(textOf)
    .join(';\n');
}
