import { sql, type RawBuilder } from 'kysely';
import type { Role } from '#common/options';
import { roleAllows } from '#common/permissions';
import type { RecordType } from './record-type.js';
import { subjectTypes } from './subjects.js';

/** Whom an answer is for: one caller, or anybody with a role, to whom nothing is assigned. */
export type Audience = Role | { id: string; role: Role };

export const roleOf = (audience?: Audience) =>
  typeof audience === 'object' ? audience.role : audience;

/** Whether they see only what is assigned to them. */
export function seesOnlyOwn(audience?: Audience): boolean {
  const role = roleOf(audience);
  return role !== undefined && !roleAllows(role, 'read');
}

const unionOf = (selects: RawBuilder<unknown>[]) => sql`(${sql.join(selects, sql` union all `)})`;

/** The condition on a type's table for the rows that are hidden from a role, if any can be. */
function hiddenFrom(
  type: RecordType,
  role: Role,
  // A task can be about a document, and a document can be on a task.
  visited: RecordType[] = [],
): RawBuilder<unknown> | undefined {
  const conditions = [type.restricted ?? []]
    .flat()
    .flatMap(({ rows, to }) => (roleAllows(role, to) ? [] : rows));

  if (type.attachedTo && !visited.includes(type)) {
    const hiddenSubjects = subjectTypes(type.name).flatMap((subject) => {
      const hidden = hiddenFrom(subject, role, [...visited, type]);
      return hidden ? sql`select id from ${sql.table(subject.table)} where ${hidden}` : [];
    });
    if (hiddenSubjects.length > 0) conditions.push(type.attachedTo(unionOf(hiddenSubjects)));
  }
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` or `)})` : undefined;
}

/** The condition on a type's table for the rows that are assigned to a caller. */
function isAssigned({ assignment }: RecordType, callerId: string): RawBuilder<unknown> {
  if (!assignment) return sql`false`;

  const { field, through } = assignment;
  if (!through) return sql`${sql.ref(field)} = ${callerId}`;
  return sql`${sql.ref(field)} in (
    select id from ${sql.table(through.table)} where ${isAssigned(through, callerId)})`;
}

/** A query for the live records that are assigned to a caller, or for those that they were made from. */
function assignedTo(callerId: string, wanted: 'jobs' | 'origins') {
  const selects = subjectTypes().flatMap((type) => {
    if (!type.assignment) return [];

    const columns = wanted === 'jobs' ? ['id'] : (type.assignment.origins ?? []);
    return columns.map(
      (column) => sql`
        select ${sql.ref(column)} from ${sql.table(type.table)}
        where ${isAssigned(type, callerId)} and system_deleted_at is null`,
    );
  });
  return unionOf([sql`select null::uuid where false`, ...selects]);
}

function ownRows(type: RecordType, audience: Audience): RawBuilder<unknown> | undefined {
  if (typeof audience !== 'object') return undefined;

  const { id } = audience;
  if (type.assignment) return isAssigned(type, id);
  return type.sharedWithAssignee?.({
    jobs: assignedTo(id, 'jobs'),
    origins: assignedTo(id, 'origins'),
  });
}

/** The condition on a type's table for the rows that an audience may know of. Without one, all rows. */
export function visibleTo(type: RecordType, audience?: Audience): RawBuilder<boolean> {
  const role = roleOf(audience);
  if (!audience || !role) return sql`true`;

  const own = ownRows(type, audience) ?? sql`false`;
  if (seesOnlyOwn(audience)) return sql`(${own})`;

  const hidden = hiddenFrom(type, role);
  return hidden ? sql`(not ${hidden} or ${own})` : sql`true`;
}
