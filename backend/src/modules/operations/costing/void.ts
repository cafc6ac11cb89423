import { sql } from 'kysely';
import { formatCents } from '#common/money';
import { shortList } from '#common/terms';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import {
  Requires,
  type ChangeHandler,
  type DeletionRule,
  type UnitOfWork,
} from '#platform/eventing';
import { displayIdOf, idsOf, Text, type LoadedRecord } from '#platform/records';
import {
  billRecord,
  invoiceRecord,
  netAmount,
  rebalance,
  voidBill,
  voidInvoice,
  type Bill,
  type Invoice,
} from '#modules/billing';
import { tenancyRecord, type Tenancy } from '#modules/leasing';
import { workOrderRecord, type WorkOrder } from '../records/work-order.js';

/* Undoing a cost, and keeping a work order true to its bill and its invoice. */

const NOT_COSTED = {
  costed_on: null,
  cost: null,
  tenant_share: null,
  landlord_share: null,
  bill_id: null,
  invoice_id: null,
};

async function ordersCostedBy(work: UnitOfWork, { id, state }: LoadedRecord<Bill>) {
  const orders = await work.findAll(workOrderRecord, idsOf(state.work_orders ?? []));
  return orders.filter((order) => order.state.bill_id === id);
}

const namesOf = (orders: LoadedRecord<WorkOrder>[]) => shortList(orders.map(displayIdOf));

function clearCosts(work: UnitOfWork, orders: LoadedRecord<WorkOrder>[]): void {
  for (const { id } of orders) {
    work.record(workOrderRecord, id, [{ type: 'WorkOrderCostVoided', data: NOT_COSTED }]);
  }
}

@Requires('post')
class VoidWorkOrderCost extends RecordCommand {
  @Text('Reason', { required: true }) reason!: string;
}

export const voidCostAction = action(
  VoidWorkOrderCost,
  async (work, { id, reason }) => {
    const order = await work.load(workOrderRecord, { id });
    const { bill_id, invoice_id } = order.state;
    if (!bill_id) throw new Conflict(`${displayIdOf(order)} has no cost to void`);

    const bill = await work.load(billRecord, { id: bill_id });
    await voidBill(work, bill, reason);

    if (invoice_id) {
      const invoice = await work.load(invoiceRecord, { id: invoice_id });
      voidInvoice(work, invoice, reason);
      await rebalance(work, invoice.state.tenancy_id);
    }

    const orders = await ordersCostedBy(work, bill);
    const others = orders.filter((other) => other.id !== id);
    if (others.length > 0) {
      work.warn(
        `${displayIdOf(bill)} is also for ${namesOf(others)}, which can then be billed again`,
      );
    }
    clearCosts(work, orders);
    return id;
  },
  { preview: true },
);

/** Voiding a bill that nobody shares voids the cost. Any other change would leave the shares wrong. */
const followBill: ChangeHandler<Bill> = {
  type: billRecord,

  async onChange(work, bill, before) {
    const { voided, credit_notes } = bill.state;
    if (!before || (!voided && credit_notes.length === 0)) return;

    const orders = await ordersCostedBy(work, bill);
    if (orders.length === 0) return;

    const subject = `${displayIdOf(bill)} is the cost of ${namesOf(orders)}`;
    if (!voided) throw new Conflict(`${subject}. Void that cost, and enter the right amount`);
    if (orders.some(({ state }) => state.invoice_id ?? state.landlord_share)) {
      throw new Conflict(`${subject}, which others share. Void the cost on the work order`);
    }
    clearCosts(work, orders);
    work.warn(`${namesOf(orders)} can be costed again`);
  },
};

/** What is credited or voided of a tenant's share falls to the operator. */
async function followInvoice(work: UnitOfWork, { id, state }: LoadedRecord<Invoice>) {
  const order = state.work_order && (await work.find(workOrderRecord, state.work_order.id));
  const tenant_share = netAmount(state);
  if (order?.state.invoice_id !== id) return;
  if (!state.voided && order.state.tenant_share === tenant_share) return;

  const data = { tenant_share, ...(state.voided && { invoice_id: null }) };
  work.record(workOrderRecord, order.id, [{ type: 'WorkOrderShareReduced', data }]);
  work.warn(
    `The tenant's share of ${displayIdOf(order)} falls to ${formatCents(tenant_share)}. You bear the difference`,
  );
}

/** A cancellation voids invoices in billing's own handler, whose events trigger no other. */
const followTenancy: ChangeHandler<Tenancy> = {
  type: tenancyRecord,

  async onChange(work, { state }) {
    if (!state.cancelled_on) return;
    for (const invoice of work.changedOf(invoiceRecord)) await followInvoice(work, invoice);
  },
};

export const costChangeHandlers = [
  followBill,
  { type: invoiceRecord, onChange: followInvoice },
  followTenancy,
];

export const costDeletionRule: DeletionRule = {
  type: workOrderRecord,
  hold: {
    rows: (id) => ({ 'a cost': sql`maintenance where id = ${id} and bill_id is not null` }),
    advice: 'Void its cost first',
    nameOf: (order) => `Work order ${displayIdOf(order)}`,
  },
};
