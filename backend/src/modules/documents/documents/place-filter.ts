import { sql, type RawBuilder } from 'kysely';
import { idFilter, type Filter } from '#platform/api';
import { referencesOf, subjectTypes, type RecordType } from '#platform/records';

type Place = 'property' | 'room';

/** The ids of a type's records that are one of the places, refer to one, or have a parent that does. */
function selectAt(type: RecordType, place: Place, ids: unknown): RawBuilder<unknown> | undefined {
  const where = (condition: RawBuilder<unknown>) =>
    sql`select id from ${sql.table(type.table)} where system_deleted_at is null and ${condition}`;
  if (type.name === place) return where(sql`id = any(${ids})`);

  const reference = referencesOf(type.fields).find(({ target }) => target.type.name === place);
  if (reference) return where(sql`${sql.ref(reference.name)} = any(${ids})`);

  const { parent } = type;
  const parents = parent && selectAt(parent.type, place, ids);
  return parents && where(sql`${sql.ref(parent.field)} in (${parents})`);
}

/** A filter on links, for those to a property or a room, or to any record that belongs there. */
export const placeFilter = (place: Place): Filter => ({
  ...idFilter('entity_id'),
  where(ids) {
    const selects = subjectTypes('document').flatMap((type) => selectAt(type, place, ids) ?? []);
    return sql`entity_id in (${sql.join(selects, sql` union all `)})`;
  },
});
