import { sql } from 'kysely';
import {
  checkNotDeleted,
  restoreConflict,
  type DeletionRule,
  type UnitOfWork,
} from '#platform/eventing';
import { displayIdOf, idsOf, type Numbered, type RecordType } from '#platform/records';
import { propertyRecord } from '#modules/portfolio';
import { deliveryRecord } from './delivery.js';

/** Makes a property the parent of those records of a type that have one. */
export function goesWithProperty(
  type: RecordType<Numbered & { property_id?: string | null }>,
): DeletionRule[] {
  async function recordsAt(work: UnitOfWork, propertyId: string, deletedWith: string | null) {
    const { rows } = await sql<{ id: string }>`
      select id from ${sql.table(type.table)}
      where property_id = ${propertyId} and deleted_with is not distinct from ${deletedWith}
      order by number`.execute(work.db);
    return work.findAll(type, idsOf(rows));
  }

  const cascades: DeletionRule = {
    type: propertyRecord,
    async onDelete(work, { id }, cascade) {
      for (const record of await recordsAt(work, id, null)) await cascade(record);
    },
    async onRestore(work, { id }, cascade) {
      for (const record of await recordsAt(work, id, id)) await cascade(record);
    },
  };
  const needsProperty: DeletionRule<Numbered & { property_id?: string | null }> = {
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
export function staysWithDelivery<State extends Numbered & { delivery_id?: string | null }>(
  type: RecordType<State>,
): DeletionRule<State> {
  return {
    type,
    async onRestore(work, record) {
      const { delivery_id } = record.state;
      const delivery = delivery_id ? await work.find(deliveryRecord, delivery_id) : undefined;
      if (delivery?.state.status === 'void') {
        throw restoreConflict(record, `its delivery ${displayIdOf(delivery)} has been voided`);
      }
    },
  };
}
