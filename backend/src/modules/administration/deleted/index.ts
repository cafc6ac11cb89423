import { Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { capitalise } from '#common/terms';
import {
  byColumn,
  byText,
  idFilter,
  ListRoute,
  Person,
  readListRow,
  ReadRoute,
  textFilter,
  type Listing,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { describeTaken, Taken } from '#platform/eventing';
import {
  allRecords,
  lookUpRecords,
  matchesWord,
  nounIn,
  RecordTypes,
  type RecordEntry,
} from '#platform/records';
import type { Db } from '#platform/storage';
import { exportColumnRules } from '#modules/exports';

/** A record that a user deleted directly. The records that were deleted with it are only counted. */
class DeletedRecord {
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

const sortsAndFilters = {
  sorts: {
    deleted_at: byColumn('system_deleted_at'),
    label: byText('label'),
    resource: byColumn('resource'),
  },
  filters: { resource: textFilter('resource'), deleted_by: idFilter('system_deleted_by') },
};

async function countDeletedWith(db: Db, types: RecordTypes, ids: string[]) {
  const from = (table: string, condition = sql`true`) => sql`
    select deleted_with as id, ${sql.lit(table)} as "table", count(*) from ${sql.table(table)}
    where deleted_with = any(${ids}) and ${condition} group by deleted_with`;
  const counts = [
    ...types.all.map(({ table }) => from(table, sql`deleted_with <> id`)),
    ...types.parts.map(({ table }) => from(table)),
  ];

  const { rows } = await sql<{ id: string; table: string; count: number }>`
    ${sql.join(counts, sql` union all `)}`.execute(db);
  return rows;
}

function nameOfParent(types: RecordTypes, { type, display_id, label }: RecordEntry) {
  const { wording, noun } = types.named(type);
  return wording?.byDisplayId ? `${capitalise(noun.one)} ${display_id}` : label;
}

async function readDeleted(db: Db, types: RecordTypes, ids: string[]): Promise<DeletedRecord[]> {
  const records = [...(await lookUpRecords(db, types, ids)).values()];
  const mentioned = records.flatMap((record) => [record.system_deleted_by, record.parent_id]);
  const otherIds = mentioned.filter((id) => id !== null);
  const others = await lookUpRecords(db, types, otherIds);
  const counts = await countDeletedWith(db, types, ids);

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
      label: parent ? `${record.label}, ${nameOfParent(types, parent)}` : record.label,
      erased: record.erased,
      deleted_at: record.system_deleted_at,
      deleted_by: by ? { id: by.id, name: by.label } : null,
      taken: describeTaken(types, countIn),
    };
  });
}

function deletedRecords(types: RecordTypes): Listing<DeletedRecord> {
  // Nothing is left of an erased comment to show or to restore.
  const commentTypes = types.all.filter((type) => type.subjectField).map(({ name }) => name);
  return {
    name: 'deleted',
    from: sql`${allRecords(types)} as records`,
    where: sql`deleted_with = id and not (erased and type = any(${commentTypes}))`,
    ...sortsAndFilters,
    defaultSort: ['deleted_at', 'DESC'],
    matches: (pattern) => matchesWord(pattern, 'admin'),
    read: (db, ids) => readDeleted(db, types, ids),
  };
}

@ResourceRoutes('deleted')
class DeletedController {
  constructor(
    private readonly queries: QueryBus,
    private readonly types: RecordTypes,
  ) {}

  @ListRoute(sortsAndFilters, DeletedRecord)
  @Access('administer')
  list() {
    return deletedRecords(this.types);
  }

  @ReadRoute(':id', DeletedRecord, 'Read one', 'administer')
  read(@Param('id') id: string) {
    return readListRow(this.queries, deletedRecords(this.types), id, 'Deleted record');
  }
}

export const deletedFeature: Feature = {
  extensions: [exportColumnRules.extend({ labels: { taken: 'Deleted with it' } })],
  controllers: [DeletedController],
};
