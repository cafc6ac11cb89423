import { sql, type RawBuilder } from 'kysely';
import type { TableName } from '../storage/database/tables.js';
import { displayIdOf } from './fold.js';
import type { LoadedRecord } from './record-type.js';
import { searchColumnOf } from './search-column.js';

/** The columns that the table of every record type has. */
export interface RecordColumns {
  id: string;
  version: number;
  number: number;
  display_id: string;
  resource: string;
  label: string;
  search: string;
  system_created_at: string;
  system_created_by: string | null;
  system_updated_at: string;
  system_updated_by: string | null;
  system_deleted_at: string | null;
  system_deleted_by: string | null;
  deleted_with: string | null;
}

/** What one table should hold for some records. */
export interface TableRows {
  table: TableName;
  /** The column that says which record a row comes from. */
  owner: string;
  ownerIds: string[];
  rows: object[];
}

function recordColumns(record: LoadedRecord): RecordColumns {
  const { type, state, created, updated, deleted } = record;

  return {
    id: record.id,
    version: record.version,
    number: state.number,
    display_id: displayIdOf(record),
    resource: type.resource(state),
    label: type.label(state),
    search: searchColumnOf(record),
    system_created_at: created.at,
    system_created_by: created.by,
    system_updated_at: updated.at,
    system_updated_by: updated.by,
    system_deleted_at: deleted?.at ?? null,
    system_deleted_by: deleted?.by ?? null,
    deleted_with: deleted?.with ?? null,
  };
}

export function rowsOf(records: Iterable<LoadedRecord>): TableRows[] {
  const byTable = new Map<TableName, TableRows>();
  const add = (table: TableName, owner: string, ownerId: string, rows: object[]) => {
    const entry = byTable.get(table) ?? { table, owner, ownerIds: [], rows: [] };
    entry.ownerIds.push(ownerId);
    entry.rows.push(...rows);
    byTable.set(table, entry);
  };

  for (const record of records) {
    const { type, id, state } = record;
    add(type.table, 'id', id, [Object.assign({}, type.row(state), recordColumns(record))]);
    for (const part of type.parts ?? []) add(part.table, part.owner, id, part.rows(record));
  }
  return [...byTable.values()];
}

/** Rows from memory as a SQL relation with a table's columns and types. */
export function asRelation(table: TableName, rows: object[]): RawBuilder<unknown> {
  return sql`jsonb_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)})`;
}
