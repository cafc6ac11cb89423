import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../../storage/database/prepared-lookups.js';
import type { RecordTypes } from '../../records/record-types.js';
import type { TableRows } from '../../records/rows.js';

/* SQL for the two ways in which a table can differ from the log. */

/** The ids of the records whose stored rows differ from those in the relation named `replayed`. */
export function differingOwners(
  { table, owner, ownerIds }: TableRows,
  replayed: RawBuilder<unknown>,
) {
  return sql`
    with stored as (select * from ${sql.id(table)} where ${sql.id(owner)} = ${anyOf(ownerIds)})
    select distinct ${sql.id(owner)} as id from (
      (table ${replayed} except all table stored) union all (table stored except all table ${replayed})
    ) as differing`;
}

/** Each table, with the condition for a row whose record is not in the log. */
export function orphanRows(types: RecordTypes) {
  const tables = [...types.all.map(({ table }) => ({ table, owner: 'id' })), ...types.parts];

  return tables.map(({ table, owner }) => {
    const makers = types.all.filter((type) =>
      [type, ...(type.parts ?? [])].some((one) => one.table === table),
    );
    const isOrphan = sql<boolean>`not exists (
      select from events where record_id = ${sql.id(table, owner)} and record_version = 1
        and record_type = any(${makers.map((type) => type.name)}))`;
    return { table, owner, isOrphan };
  });
}
