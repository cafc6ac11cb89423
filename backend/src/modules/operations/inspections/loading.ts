import { isOpen } from '#common/operations';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord, type Numbered, type RecordType } from '#platform/records';
import { sql } from 'kysely';
import { inspectionItemRecord } from '../records/inspection-item.js';
import { inspectionRecord, type Inspection } from '../records/inspection.js';

export type LoadedInspection = LoadedRecord<Inspection>;

/** The records that have a value in a field, deleted ones too, as this command has left them. */
export async function recordsWith<State extends Numbered>(
  work: UnitOfWork,
  type: RecordType<State>,
  field: keyof State & string,
  value: string,
): Promise<LoadedRecord<State>[]> {
  const { rows } = await work.once(`${type.table} with ${field} ${value}`, () =>
    sql<{ id: string }>`
      select id from ${sql.table(type.table)} where ${sql.ref(field)} = ${value}`.execute(work.db),
  );
  const ids = new Set([...idsOf(rows), ...idsOf(work.changedOf(type))]);
  return (await work.findAll(type, [...ids]))
    .filter(({ state }) => state[field] === value)
    .sort((a, b) => a.state.number - b.state.number);
}

export async function itemsOf(work: UnitOfWork, inspection?: { id: string }) {
  if (!inspection) return [];
  const items = await recordsWith(work, inspectionItemRecord, 'inspection_id', inspection.id);
  return items.filter(({ deleted }) => !deleted);
}

/** Those that are neither deleted nor cancelled. */
export async function liveInspections(work: UnitOfWork, field: 'room_id' | 'stay_id', id: string) {
  const inspections = await recordsWith(work, inspectionRecord, field, id);
  return inspections.filter(({ deleted, state }) => !deleted && state.status !== 'cancelled');
}

export const isUnderWay = ({ deleted, state }: LoadedInspection) =>
  !deleted && isOpen(state.status);
