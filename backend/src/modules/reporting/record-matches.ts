import { sql, type RawBuilder } from 'kysely';
import type { Role } from '../../../../common/options.js';
import { hasWord, idsMeetingAny, type RecordType } from '../../platform/index.js';

export interface RecordSearch {
  role: Role;
  /** One LIKE pattern for each word. */
  patterns: string[];
  /** A tenancy has no name of its own. This says whether it has a tenant whose name has a word. */
  tenantMatches: (pattern: string) => RawBuilder<unknown>;
}

function inItself({ name }: RecordType, pattern: string, search: RecordSearch) {
  const own = hasWord(pattern, search.role);
  return name === 'tenancy'
    ? sql`id in ${idsMeetingAny('tenancies', [own, search.tenantMatches(pattern)])}`
    : own;
}

function inItselfOrAbove(
  type: RecordType,
  pattern: string,
  search: RecordSearch,
): RawBuilder<unknown> {
  const own = inItself(type, pattern, search);
  const { parent } = type;
  if (!parent) return own;

  return sql`(${own} or ${sql.ref(parent.field)} in (
    select id from ${sql.table(parent.type.table)} where ${inItselfOrAbove(parent.type, pattern, search)}))`;
}

/**
 * Each word has to be in the record or in what it belongs to, and at least one in the record itself:
 * "marina cmr01" finds that room, but "marina" does not list every room and lease of the property.
 */
export function recordMatches(type: RecordType, search: RecordSearch) {
  const { patterns } = search;
  const own = patterns.map((pattern) => inItself(type, pattern, search));
  const every =
    patterns.length > 1 ? patterns.map((one) => inItselfOrAbove(type, one, search)) : [];
  return sql.join([sql`(${sql.join(own, sql` or `)})`, ...every], sql` and `);
}
