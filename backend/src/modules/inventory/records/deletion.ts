import { sql, type RawBuilder } from 'kysely';
import {
  checkNotDeleted,
  restoreConflict,
  type DeletionRule,
  type UnitOfWork,
} from '#platform/eventing';
import {
  displayIdOf,
  idsOf,
  type LoadedRecord,
  type Numbered,
  type RecordType,
} from '#platform/records';
import { propertyRecord } from '#modules/portfolio';
import { deliveryRecord } from './delivery.js';

type Placed = Numbered & { property_id?: string | null; delivery_id?: string | null };

/** The records whose rows meet a condition, oldest first. */
export async function recordsWhere<State extends Numbered>(
  work: UnitOfWork,
  type: RecordType<State>,
  condition: RawBuilder<unknown>,
) {
  const { rows } = await sql<{ id: string }>`
    select id from ${sql.table(type.table)} where ${condition} order by number`.execute(work.db);
  return work.findAll(type, idsOf(rows));
}

async function voidDeliveryOf(work: UnitOfWork, { state: { delivery_id } }: LoadedRecord<Placed>) {
  const delivery = delivery_id ? await work.find(deliveryRecord, delivery_id) : undefined;
  return delivery?.state.status === 'void' ? delivery : undefined;
}

/** Makes a property the parent of those records of a type that have one. */
export function goesWithProperty(type: RecordType<Placed>): DeletionRule[] {
  const cascades: DeletionRule = {
    type: propertyRecord,
    async onDelete(work, { id }, cascade) {
      const live = sql`property_id = ${id} and deleted_with is null`;
      for (const record of await recordsWhere(work, type, live)) await cascade(record);
    },
    async onRestore(work, { id }, cascade) {
      for (const record of await recordsWhere(work, type, sql`deleted_with = ${id}`)) {
        if (!(await voidDeliveryOf(work, record))) await cascade(record);
      }
    },
  };
  const needsProperty: DeletionRule<Placed> = {
    type,
    async onRestore(work, record) {
      const { property_id } = record.state;
      const property = property_id ? await work.find(propertyRecord, property_id) : undefined;
      if (property) checkNotDeleted(record, property);
    },
  };
  return [cascades, needsProperty];
}

/** What a void delivery brought cannot be restored, or it would be there without its bill. */
export function staysWithDelivery(type: RecordType<Placed>): DeletionRule<Placed> {
  return {
    type,
    async onRestore(work, record) {
      const delivery = await voidDeliveryOf(work, record);
      if (delivery)
        throw restoreConflict(record, `its delivery ${displayIdOf(delivery)} has been voided`);
    },
  };
}
