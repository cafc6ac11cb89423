import { sql } from 'kysely';
import type { Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { isDeletedByItself, type ChangeHandler, type DeletionRule } from '#platform/eventing';
import { displayIdOf, idsOf } from '#platform/records';
import { billRecord, setBillRenovation, type Bill } from '#modules/billing';
import { assetRecord, isDeletedApartFromProperty } from '#modules/inventory';
import { needsRenovation, renovationRecord } from '#modules/leasing';
import { workOrderRecord, type WorkOrder } from '../records/work-order.js';

/* A work order and its bill always belong to the same renovation, whichever of them is changed. */

const followWorkOrder: ChangeHandler<WorkOrder> = {
  type: workOrderRecord,
  async onChange(work, { state: { bill_id, renovation_id = null } }, before) {
    if (bill_id && renovation_id !== (before?.state.renovation_id ?? null)) {
      await setBillRenovation(work, bill_id, renovation_id);
    }
  },
};

const followBill: ChangeHandler<Bill> = {
  type: billRecord,
  async onChange(work, bill, before) {
    const { renovation_id = null, work_orders = [] } = bill.state;
    if (!before || renovation_id === (before.state.renovation_id ?? null)) return;

    for (const order of await work.findAll(workOrderRecord, idsOf(work_orders))) {
      if (order.state.service_id) {
        throw new Conflict(
          `${displayIdOf(bill)} is for a service's visits, which cannot belong to a renovation`,
        );
      }
      work.record(workOrderRecord, order.id, [
        { type: 'WorkOrderCorrected', data: { renovation_id } },
      ]);
    }
  },
};

const workOrdersOf = (column: string) => (id: string) => ({
  'work orders': sql`maintenance where ${sql.ref(column)} = ${id} and system_deleted_at is null`,
});

const deletionRules: DeletionRule[] = [
  needsRenovation(workOrderRecord),
  {
    type: assetRecord,
    hold: {
      rows: workOrdersOf('asset_id'),
      appliesTo: isDeletedApartFromProperty,
      advice: 'Dispose of it instead, or delete the work orders first',
    },
  },
  {
    type: renovationRecord,
    hold: {
      rows: workOrdersOf('renovation_id'),
      appliesTo: isDeletedByItself,
      advice: 'Cancel it instead',
    },
  },
];

export const fitOutFeature: Feature = {
  changeHandlers: [followWorkOrder, followBill],
  deletionRules,
};
