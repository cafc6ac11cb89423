import { sql, type RawBuilder } from 'kysely';
import type { Role } from '#common/options';
import { idsMatchingAny } from '#platform/api';
import { matchesWord, type RecordType } from '#platform/records';

interface RecordSearch {
  role: Role;
  /** One LIKE pattern for each word. */
  patterns: string[];
  /** Whether a record can be found through a related record that has been deleted. */
  includeDeleted: boolean;
}

function matchesRecord(type: RecordType, pattern: string, search: RecordSearch) {
  const own = matchesWord(pattern, search.role);
  const related = type.searchAlso?.(pattern, search);
  return related ? sql`id in ${idsMatchingAny(type.table, [own, related])}` : own;
}

function matchesRecordOrParent(
  type: RecordType,
  pattern: string,
  search: RecordSearch,
): RawBuilder<unknown> {
  const own = matchesRecord(type, pattern, search);
  const { parent } = type;
  if (!parent) return own;

  return sql`(${own} or ${sql.ref(parent.field)} in (
    select id from ${sql.table(parent.type.table)} where ${matchesRecordOrParent(parent.type, pattern, search)}))`;
}

/**
 * Each word has to be in the record or in its parents, and at least one in the record itself:
 * "marina cmr01" finds that room, but "marina" does not list every room and lease of the property.
 */
export function recordMatches(type: RecordType, search: RecordSearch) {
  const { patterns } = search;
  const own = patterns.map((pattern) => matchesRecord(type, pattern, search));
  const every =
    patterns.length > 1
      ? patterns.map((pattern) => matchesRecordOrParent(type, pattern, search))
      : [];
  return sql.join([sql`(${sql.join(own, sql` or `)})`, ...every], sql` and `);
}
