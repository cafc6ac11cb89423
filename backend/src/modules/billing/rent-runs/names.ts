import { sql } from 'kysely';
import type { Db } from '#platform/storage';

/** The display names of the contacts, properties and tenancies with these ids. */
export async function displayNamesOf(
  db: Db,
  ids: (string | null | undefined)[],
): Promise<Map<unknown, string>> {
  const wanted = ids.filter(Boolean);
  const { rows } = await sql<{ id: string; name: string }>`
    select id, label as name from contacts where id = any(${wanted})
    union all select id, label from properties where id = any(${wanted})
    union all select tenancies.id, properties.label || ', ' || room_number
      from tenancies join rooms on rooms.id = room_id
      join properties on properties.id = tenancies.property_id
      where tenancies.id = any(${wanted})`.execute(db);
  return new Map(rows.map(({ id, name }) => [id, name]));
}
