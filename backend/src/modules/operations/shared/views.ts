import { sql, type RawBuilder } from 'kysely';
import { dayFilter, flagFilter, idFilter, type Filter } from '#platform/api';
import { propertyMatches } from '#modules/portfolio';

/* What the lists of tickets, work orders, tasks and services share. */

export const byAssigneeName = () =>
  sql`(select lower(label) from staff where staff.id = assignee_id)`;

/** Orders by a column's place in a list of options, such as the statuses. */
export const byOption = (column: string, options: readonly string[]) => () =>
  sql`array_position(${options}::text[], ${sql.ref(column)})`;

/**
 * Orders unfinished work by `dueIn`, its days from today, and then the rest, of which the last to
 * change comes first. A sort has one key, so the rest count down from a number above any `dueIn`.
 */
export const openFirst = (isOpen: RawBuilder<unknown>, dueIn: RawBuilder<unknown>) =>
  sql`case when ${isOpen} then (${dueIn})::float8
    else 1e11 - date_part('epoch', system_updated_at) end`;

/** `dayColumn` is the day by which the work is due, and `isOpen` says that it is still to be done. */
export function workFilters(
  dayColumn: string,
  isOpen: RawBuilder<unknown>,
): Record<string, Filter> {
  const day = sql.ref(dayColumn);

  return {
    assignee_id: idFilter('assignee_id'),
    is_assigned: flagFilter(() => sql`(assignee_id is not null)`),
    is_open: flagFilter(() => sql`(${isOpen})`),
    is_overdue: flagFilter((today) => sql`(${isOpen} and coalesce(${day} < ${today}, false))`),
    from: dayFilter((first) => sql`${day} >= ${first}`),
    to: dayFilter((last) => sql`${day} <= ${last}`),
  };
}

export const placeMatches = (pattern: string) => [
  propertyMatches(pattern),
  sql`room_id in (select id from rooms where search like ${pattern})`,
];

export const placeOrVendorMatches = (pattern: string) => [
  ...placeMatches(pattern),
  sql`vendor_id in (select id from contacts where resource = 'vendors' and search like ${pattern})`,
];
