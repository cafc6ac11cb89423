import { ApiProperty } from '@nestjs/swagger';
import type { TableName } from '../../storage/database/tables.js';
import { rowsOf, type RecordColumns } from '../../records/rows.js';
import { resourceNameOf, type LoadedRecord } from '../../records/record-type.js';
import type { RecordTypes } from '../../records/record-types.js';

/** A count of the records of one type that a deletion cascades to. */
export class Taken {
  @ApiProperty({ example: 'rooms' }) resource!: string;
  @ApiProperty({ example: '3 rooms' }) label!: string;
  @ApiProperty() count!: number;
}

export function describeTaken(types: RecordTypes, countIn: (table: TableName) => number): Taken[] {
  return [...types.all, ...types.parts]
    .map(({ table, noun }) => {
      const count = countIn(table);
      const label = `${count} ${count === 1 ? noun.one : noun.many}`;
      return { resource: resourceNameOf(table), label, count };
    })
    .filter(({ count }) => count > 0);
}

/** Counts the records, and their child rows, that were deleted with the chosen record. */
export function takenAmong(types: RecordTypes, records: LoadedRecord[], chosenId: string): Taken[] {
  const tables = rowsOf(records);
  const wasCascaded = (row: Partial<RecordColumns>) =>
    row.deleted_with === chosenId && row.id !== chosenId;

  return describeTaken(types, (name) => {
    const rows = tables.find(({ table }) => table === name)?.rows ?? [];
    return rows.filter(wasCascaded).length;
  });
}
