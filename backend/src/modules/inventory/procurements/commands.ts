import { action, checkTransition, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf, Version, type LoadedRecord } from '#platform/records';
import { billRecord, setBillRenovation, type Bill } from '#modules/billing';
import { propertyWithRenovation, RenovationReference } from '#modules/leasing';
import { deliveryRecord } from '../records/delivery.js';
import { procurementRecord, type Procurement } from '../records/procurement.js';

/** Void deliveries are left out. */
export function deliveriesOf({ db }: UnitOfWork, orderId: string) {
  return db
    .selectFrom('deliveries')
    .select(['lines', 'bill_id'])
    .where('procurement_id', '=', orderId)
    .where('status', '=', 'received')
    .execute();
}

/** Makes an order expect the rest again, in the status that fits what has been received. */
export function reopenOrder(work: UnitOfWork, { id, state }: LoadedRecord<Procurement>) {
  const type = state.lines.some((line) => line.received)
    ? 'ProcurementPartlyReopened'
    : 'ProcurementReopened';
  return work.record(procurementRecord, id, [{ type, data: state.reason ? { reason: null } : {} }]);
}

class ReopenProcurement extends RecordCommand {
  @Version() version?: number | null;
}

export const reopenAction = action(ReopenProcurement, async (work, command) => {
  const order = await work.load(procurementRecord, command);
  checkTransition(procurementRecord.workflow, order, 'reopen');
  return reopenOrder(work, order).id;
});

class SetProcurementRenovation extends RecordCommand {
  @RenovationReference({ description: 'Null for none' }) renovation_id?: string | null;
}

/** Is allowed in any status, and takes the order's bills along. */
export const setRenovationAction = action(SetProcurementRenovation, async (work, command) => {
  const { id, state } = await work.load(procurementRecord, command);
  const renovation_id = command.renovation_id ?? null;
  if (renovation_id === (state.renovation_id ?? null)) return id;

  if (!state.property_id) {
    const message = `This order is for the store, so it cannot belong to a renovation`;
    throw new Conflict(message, { renovation_id: message });
  }
  await propertyWithRenovation(work, { ...state, renovation_id });

  for (const { bill_id } of await deliveriesOf(work, id)) {
    if (bill_id) await setBillRenovation(work, bill_id, renovation_id);
  }
  return work.record(procurementRecord, id, [
    { type: 'ProcurementAssigned', data: { renovation_id } },
  ]).id;
});

/** A delivery's bill can be paid and credited like any other. What else changes it starts from the order. */
export const billFollowsDelivery: ChangeHandler<Bill> = {
  type: billRecord,

  async onChange(work, bill, before) {
    const { voided, renovation_id, procurement_id } = bill.state;
    if (!procurement_id || !before || (!voided && renovation_id === before.state.renovation_id))
      return;

    const row = work.db.selectFrom('deliveries').select('id').where('bill_id', '=', bill.id);
    const delivery = await work.load(deliveryRecord, await row.executeTakeFirstOrThrow());
    if (delivery.state.status === 'void') return;

    const order = await work.load(procurementRecord, { id: procurement_id });
    const subject = `${displayIdOf(bill)} is for the delivery ${displayIdOf(delivery)} of ${displayIdOf(order)}`;
    if (voided) throw new Conflict(`${subject}. Void the delivery`);
    if ((renovation_id ?? null) !== (order.state.renovation_id ?? null)) {
      throw new Conflict(`${subject}. Change the renovation of the order`);
    }
  },
};
