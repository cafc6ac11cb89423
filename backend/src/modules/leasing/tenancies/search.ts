import { sql } from 'kysely';
import { idsMatchingAny } from '#platform/api';
import { propertyMatches } from '#modules/portfolio';

/** Whether a row of `tenancies` has a tenant whose name matches a LIKE pattern. */
export function tenantMatches(pattern: string, { includeDeleted = false } = {}) {
  return sql`id in (
    select tenancy_id from tenancy_tenants as link join contacts on contacts.id = link.tenant_id
    where name_search like ${pattern} ${includeDeleted ? sql`` : sql`and link.deleted_with is null`})`;
}

export const placeOrTenantMatches = (pattern: string) => [
  propertyMatches(pattern),
  sql`room_id in (select id from rooms where search like ${pattern})`,
  tenantMatches(pattern),
];

/** For a table with a `tenancy_id`: the rows whose tenancy matches the search. */
export function tenancyMatches(pattern: string) {
  const conditions = [sql`search like ${pattern}`, ...placeOrTenantMatches(pattern)];
  return sql`tenancy_id in ${idsMatchingAny('tenancies', conditions)}`;
}
