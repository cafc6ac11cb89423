import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { capitalise } from '../../../../../common/terms.js';
import {
  byColumn,
  byText,
  describeTaken,
  directory,
  hasWord,
  idFilter,
  lookUp,
  nounIn,
  Person,
  Taken,
  textFilter,
  type Db,
  type DirectoryEntry,
  type Listing,
  type RecordTypes,
} from '../../../platform/index.js';

/** A record that somebody chose to delete. What went with it is counted, not listed. */
export class DeletedRecord {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'properties' }) resource!: string;
  @ApiProperty({ example: 'Property' }) kind!: string;
  @ApiProperty({ example: 'P-0001' }) display_id!: string;
  @ApiProperty() label!: string;
  @ApiProperty({ description: 'An erased document cannot be restored' }) erased!: boolean;
  @ApiProperty({ format: 'date-time' }) deleted_at!: string;
  @ApiProperty({ type: Person, nullable: true }) deleted_by!: Person | null;
  @ApiProperty({ type: [Taken] }) taken!: Taken[];
}

export const deletedSortsAndFilters = {
  sorts: {
    deleted_at: byColumn('system_deleted_at'),
    label: byText('label'),
    resource: byColumn('resource'),
  },
  filters: { resource: textFilter('resource'), deleted_by: idFilter('system_deleted_by') },
};

async function countTaken(db: Db, types: RecordTypes, ids: string[]) {
  const from = (table: string, condition = sql`true`) => sql`
    select deleted_with as id, ${sql.lit(table)} as "table", count(*) from ${sql.table(table)}
    where deleted_with = any(${ids}) and ${condition} group by deleted_with`;
  const counts = [
    ...types.all.map(({ table }) => from(table, sql`deleted_with <> id`)),
    ...types.parts.map(({ table }) => from(table)),
  ];

  const query = sql<{
    id: string;
    table: string;
    count: number;
  }>`${sql.join(counts, sql` union all `)}`;
  return (await query.execute(db)).rows;
}

/** A tenancy's label is its period, which would not say whose a commission is. */
const nameOf = ({ type, display_id, label }: DirectoryEntry) =>
  type === 'tenancy' ? `Tenancy ${display_id}` : label;

async function readDeleted(db: Db, types: RecordTypes, ids: string[]): Promise<DeletedRecord[]> {
  const records = [...(await lookUp(db, types, ids)).values()];
  const mentioned = records.flatMap((record) => [record.system_deleted_by, record.parent_id]);
  const others = await lookUp(
    db,
    types,
    mentioned.filter((id) => id !== null),
  );
  const counts = await countTaken(db, types, ids);

  return records.flatMap(({ id, resource, display_id, ...record }) => {
    if (record.system_deleted_at === null) return [];

    const by = others.get(record.system_deleted_by ?? '');
    const parent = others.get(record.parent_id ?? '');
    const countIn = (table: string) =>
      counts.find((entry) => entry.id === id && entry.table === table)?.count ?? 0;

    return {
      id,
      resource,
      kind: capitalise(nounIn(types.named(record.type), resource)),
      display_id,
      label: parent ? `${record.label}, ${nameOf(parent)}` : record.label,
      erased: record.erased,
      deleted_at: record.system_deleted_at,
      deleted_by: by ? { id: by.id, name: by.label } : null,
      taken: describeTaken(types, countIn),
    };
  });
}

export function deletedRecords(types: RecordTypes): Listing<DeletedRecord> {
  return {
    name: 'deleted',
    from: sql`${directory(types)} as records`,
    where: sql`deleted_with = id`,
    ...deletedSortsAndFilters,
    defaultSort: ['deleted_at', 'DESC'],
    matches: (pattern) => hasWord(pattern, 'admin'),
    read: (db, ids) => readDeleted(db, types, ids),
  };
}
