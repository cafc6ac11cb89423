import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { capitalise } from '#common/terms';
import type { Filter } from '../api/listing/listing.js';
import type { Resource } from '../api/resources/resource.js';
import { InvalidInput } from '../errors.js';
import { actorOf } from '../eventing/commands/command-context.js';
import type { UnitOfWork } from '../eventing/commands/unit-of-work.js';
import { declareField, type FieldOptions } from '../records/fields/field.js';
import { Rule } from '../records/fields/rule.js';
import type { LoadedRecord, RecordType } from '../records/record-type.js';
import { normaliseSpelling, subjectKinds, subjectTypes } from '../records/subjects.js';
import { seesOnlyOwn, visibleTo } from '../records/visibility.js';

/*
 * The parts of a record type that is attached to a record of any type, by `entity_type` and
 * `entity_id`. Each takes the name of the attached type, such as `comment`.
 */

interface Subject {
  entity_type: string;
  entity_id: string;
}

const EXPECTED = 'a type of record, such as property, room, contact, tenancy or bill';

function kindOf(attachment: string, value: unknown) {
  return typeof value === 'string'
    ? subjectKinds(attachment).get(normaliseSpelling(value))
    : undefined;
}

/** `entity_type` in a request, in any of its spellings. */
export function SubjectType(attachment: string, options: FieldOptions) {
  const spellings = () =>
    [...subjectKinds(attachment).keys()].flatMap((word) => [word, word.replaceAll('-', '_')]);

  return declareField({
    ...options,
    label: 'Entity type',
    kind: 'text',
    normalise: (value) => (typeof value === 'string' ? normaliseSpelling(value) : value),
    rules: [Rule((value) => Boolean(kindOf(attachment, value)), `Entity type must be ${EXPECTED}`)],
    schema: { type: String, 'x-enum': () => [...new Set(spellings())] },
  });
}

/** `entity_type` in an answer, which is always the record type's name. */
export function SubjectTypeName(attachment: string) {
  const names = () => subjectTypes(attachment).map(({ name }) => name);
  return ApiProperty({ type: String, 'x-enum': names } as ApiPropertyOptions);
}

/** The live record that a command names. A record that its sender may not see is not found. */
export async function loadSubject(
  work: UnitOfWork,
  attachment: string,
  command: Subject,
): Promise<LoadedRecord> {
  const kind = kindOf(attachment, command.entity_type);
  if (!kind) throw new Error(`The entity type ${command.entity_type} was not validated`);

  const { type, noun, resource } = kind;
  const by = actorOf(command) ?? undefined;
  // What is only shared with an assignee, such as a photo, takes no attachments from them.
  const isOpen = seesOnlyOwn(by) && !type.assignment ? sql`false` : visibleTo(type, by);
  const { rows } = await sql`
    select from ${sql.table(type.table)}
    where id = ${command.entity_id} and system_deleted_at is null
      and ${resource ? sql`resource = ${resource}` : sql`true`}
      and ${isOpen}`.execute(work.db);

  if (rows.length === 0) throw new InvalidInput({ entity_id: `${capitalise(noun)} not found` });
  return work.load(type, { id: command.entity_id });
}

/** Takes every spelling that a request does. It is a condition on `entity_type` and `entity_id`. */
export function subjectTypeFilter(attachment: string): Filter {
  function isOfKind(value: unknown): RawBuilder<unknown> {
    const kind = kindOf(attachment, value);
    if (!kind?.resource) return sql`entity_type = ${kind?.type.name}`;
    return sql`entity_id in (
      select id from ${sql.table(kind.type.table)} where resource = ${kind.resource})`;
  }

  return {
    expects: EXPECTED,
    read: (value) => (kindOf(attachment, value) ? value : undefined),
    where: (values) => sql`(${sql.join([...values.map(isOfKind), sql`false`], sql` or `)})`,
  };
}

/** The labels of a row's parents, nearest first. */
function parentLabels({ table, parent }: RecordType): RawBuilder<unknown> {
  if (!parent) return sql`null::text`;
  return sql`(
    select concat_ws(', ', label, ${parentLabels(parent.type)}) from ${sql.table(parent.type.table)}
    where id = ${sql.ref(`${table}.${parent.field}`)})`;
}

/**
 * A query for the one record, deleted or not, that the `entity_type` and `entity_id` of a table's row
 * name. Only the table of that type is read.
 */
export function selectSubject(attachment: string, table: string): RawBuilder<unknown> {
  const selects = subjectTypes(attachment).map(
    (type) => sql`
      select resource, id, display_id, label, system_deleted_at, ${parentLabels(type)} as context
      from ${sql.table(type.table)}
      where ${sql.ref(`${table}.entity_type`)} = ${sql.lit(type.name)}
        and id = ${sql.ref(`${table}.entity_id`)}`,
  );
  return sql`(${sql.join(selects, sql` union all `)})`;
}

/** Lets a search for a subject use what the subject's own list matches, such as a bill's payee. */
export const resourcesByType = new Map<string, Resource>();

function selectMatching(
  type: RecordType,
  pattern: string,
  also: unknown[] = [],
): RawBuilder<unknown> {
  const { table, parent } = type;
  const conditions = [
    sql`search like ${pattern}`,
    type.searchAlso?.(pattern, { includeDeleted: false }),
    parent && sql`${sql.ref(parent.field)} in (${selectMatching(parent.type, pattern)})`,
    ...also,
  ];
  const selects = conditions
    .filter(Boolean)
    .map(
      (one) => sql`select id from ${sql.table(table)} where system_deleted_at is null and ${one}`,
    );
  return sql.join(selects, sql` union all `);
}

/** The ids of the live subjects that one word of a search, a LIKE pattern, finds or finds a parent of. */
export function subjectsMatching(attachment: string, pattern: string): RawBuilder<unknown> {
  const selects = subjectTypes(attachment).map((type) =>
    selectMatching(type, pattern, resourcesByType.get(type.name)?.alsoMatches?.(pattern)),
  );
  return sql`(${sql.join(selects, sql` union all `)})`;
}
