import type { Day } from '#common/calendar';
import { formatCents, sumOf } from '#common/money';
import { capitalise } from '#common/terms';
import { action } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import {
  addressedTo,
  billRecord,
  documentDates,
  enterBill,
  invoiceLine,
  issueInvoice,
  rebalance,
  rebalanceBills,
  setOffsOf,
} from '#modules/billing';
import { roomRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { propertyRecord, type PropertyLease } from '#modules/portfolio';
import { workOrderRecord, type WorkOrder } from '../records/work-order.js';
import { CostWorkOrder, planCosting } from './plan.js';

type Plan = Awaited<ReturnType<typeof planCosting>>;

const linkTo = (order: LoadedRecord<WorkOrder>) => ({
  id: order.id,
  work_order_number: displayIdOf(order),
});

const billCategoryOf = ({ service_id }: WorkOrder) => (service_id ? 'service' : 'repair');

/** `repair WO-0001: aircon, CMR01`. The title is left out, since the books are never erased. */
async function describeWork(
  work: UnitOfWork,
  order: LoadedRecord<WorkOrder>,
  typed?: string | null,
) {
  const { category, room_id } = order.state;
  const room = room_id ? await work.find(roomRecord, room_id) : undefined;
  const parts = [category !== 'other' && category, room?.state.room_number];
  const detail = typed ?? parts.filter(Boolean).join(', ');

  return `${billCategoryOf(order.state)} ${displayIdOf(order)}${detail && `: ${detail}`}`;
}

async function payeeOf(work: UnitOfWork, { vendor_id }: WorkOrder, given?: string | null) {
  if (given !== undefined) return given;

  if (vendor_id && (await work.find(contactRecord, vendor_id))?.deleted) {
    throw new InvalidInput({
      vendor_id: "The work order's vendor has been deleted. Choose another",
    });
  }
  return vendor_id ?? null;
}

/** Whoever was billed the day's rent, since the property may have been sold before the work is costed. */
async function landlordOn(work: UnitOfWork, lease: LoadedRecord<PropertyLease>, date: Day) {
  const rent = await work.db
    .selectFrom('bills')
    .select('payee_id')
    .where('lease_id', '=', lease.id)
    .where('category', '=', 'rent')
    .where('period_end', '>=', date)
    .where('voided_on', 'is', null)
    .orderBy('period_start')
    .orderBy('number')
    .executeTakeFirst();
  if (rent?.payee_id) return rent.payee_id;

  const property = await work.load(propertyRecord, { id: lease.state.property_id });
  return property.state.landlords.find((link) => link.main)?.contact_id ?? null;
}

async function billVendor(
  work: UnitOfWork,
  { order, lease, shares }: Plan,
  command: CostWorkOrder,
  description: string,
) {
  const { renovation_id } = order.state;
  const { id } = await enterBill(work, {
    ...documentDates(command.date, command.due_date),
    property_id: order.state.property_id,
    payee_id: await payeeOf(work, order.state, command.vendor_id),
    category: billCategoryOf(order.state),
    description: capitalise(description),
    reference: command.reference,
    amount: command.amount,
    work_orders: [linkTo(order)],
    ...(renovation_id && { renovation_id, account: 'renovation', category: 'other' }),
    ...(lease &&
      shares.landlord > 0 && {
        landlord_share: {
          amount: shares.landlord,
          lease_id: lease.id,
          landlord_id: await landlordOn(work, lease, command.date),
        },
      }),
  });
  await rebalanceBills(work, id);

  const setOffs = setOffsOf(await work.load(billRecord, { id }));
  const waiting = shares.landlord - sumOf(setOffs, (one) => one.amount);
  if (waiting > 0) {
    work.warn(`${formatCents(waiting)} of the landlord's share waits for their next rent bill`);
  }
  return id;
}

async function invoiceTenant(
  work: UnitOfWork,
  { order, tenancy, shares }: Plan,
  { date }: CostWorkOrder,
  description: string,
) {
  if (!tenancy || shares.tenant === 0) return undefined;

  const { id } = await issueInvoice(work, {
    ...addressedTo(tenancy),
    ...documentDates(date),
    kind: 'charge',
    lines: [invoiceLine('other', `Share of ${description}`, shares.tenant)],
    work_order: linkTo(order),
  });
  await rebalance(work, tenancy.id);
  return id;
}

export const costAction = action(CostWorkOrder, async (work, command) => {
  const plan = await planCosting(work, command);
  const { order, shares } = plan;
  const description = await describeWork(work, order, command.description);

  const data = {
    costed_on: command.date,
    cost: command.amount,
    tenant_share: shares.tenant,
    landlord_share: shares.landlord,
    bill_id: await billVendor(work, plan, command, description),
    invoice_id: await invoiceTenant(work, plan, command, description),
  };
  return work.record(workOrderRecord, order.id, [{ type: 'WorkOrderCosted', data }]).id;
});
