import { Injectable } from '@nestjs/common';
import { Database } from '../../storage/database/connect.js';
import type { Reader } from '../../storage/database/tables.js';
import { asRelation, rowsOf } from '../../records/rows.js';
import { childIds } from '../../records/all-records.js';
import { idsIn } from '../../records/ids.js';
import { RecordReader } from '../../eventing/reading/record-reader.js';
import type { LoadedRecord, RecordType } from '../../records/record-type.js';
import { RecordTypes } from '../../records/record-types.js';
import type { Resource } from './resource.js';

/**
 * Shows records as they were at a position in the log, with the same query that shows them today.
 * The records concerned are folded up to that position, and their rows take the place of the tables
 * for that one query, as common table expressions of the same names.
 */
@Injectable()
export class PastTables {
  constructor(
    private readonly db: Database,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
  ) {}

  async around(resource: Resource, ids: string[], position: number): Promise<Reader> {
    const seeds = await this.withDescendants(resource.type, ids);
    for (const id of ids) seeds.push(...((await resource.related?.(this.db, id)) ?? []));
    const past = rowsOf(await this.foldWithReferences(seeds, position));

    let reader: Reader = this.db;
    for (const { table } of [...this.types.all, ...this.types.parts]) {
      const rows = past.find((entry) => entry.table === table)?.rows ?? [];
      const pastTable = this.db.selectFrom(asRelation(table, rows).as('past')).selectAll();
      reader = reader.with(table, () => pastTable as never);
    }
    return reader;
  }

  /** Today's tables list the past descendants that a view shows, since they keep their parent and their rows. */
  private async withDescendants(type: RecordType, ids: string[]): Promise<string[]> {
    const all = [...ids];
    for (const child of this.types.childrenOf(type)) {
      all.push(...(await this.withDescendants(child, await childIds(this.db, child, ids))));
    }
    return all;
  }

  private async foldWithReferences(seeds: string[], position: number): Promise<LoadedRecord[]> {
    const records: LoadedRecord[] = [];
    const seen = new Set(seeds);

    for (let ids = [...seen]; ids.length > 0;) {
      const folded = await this.reader.fold(this.db, ids, position);
      records.push(...folded);
      ids = [...new Set(folded.flatMap(({ state }) => idsIn(state)))].filter((id) => !seen.has(id));
      for (const id of ids) seen.add(id);
    }
    return records;
  }
}
