import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { toCents, type Cents } from '#common/money';
import { RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  displayIdOf,
  Money,
  Reference,
  Text,
  type LoadedRecord,
} from '#platform/records';
import { settlementsDeducting } from '#modules/billing';
import { isBooked, predecessorOf, tenancyRecord, type Tenancy } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { propertyLeaseRecord } from '#modules/portfolio';
import { ticketRecord } from '../records/ticket.js';
import { workOrderRecord, type WorkOrder } from '../records/work-order.js';
import { decideShares } from './shares.js';

const SUGGESTED = { description: 'The suggested share, unless given' };

@Requires('post')
export class CostWorkOrder extends RecordCommand {
  @CalendarDay('Date', {
    required: true,
    description: 'It decides the month, the lease and the day of the stay',
  })
  date!: Day;

  @Money('Amount', { required: true, positive: true }) amount!: Cents;

  @Reference('Tenancy', tenancyRecord, {
    description: "The ticket's if left out, and none if null",
  })
  tenancy_id?: string | null;

  @Money("Tenant's share", SUGGESTED) tenant_share?: Cents | null;
  @Money("Landlord's share", SUGGESTED) landlord_share?: Cents | null;

  @Reference('Vendor', contactRecord, {
    resource: 'vendors',
    description: "The work order's if left out, and none if null",
  })
  vendor_id?: string | null;

  @Text('Reference', { description: "The vendor's own number for the bill" }) reference?:
    string | null;

  @CalendarDay('Due date', {
    description: "Of the vendor's bill. 14 days after its date, unless given",
  })
  due_date?: Day | null;

  @Text('Description', { description: 'For the bill and the invoice' }) description?: string | null;
}

/** A ticket's tenancy that has since been cancelled or deleted counts as none. */
async function tenancyToCharge(
  work: UnitOfWork,
  order: WorkOrder,
  given?: string | null,
  ofTicket?: string | null,
) {
  const id = given === undefined ? ofTicket : given;
  const tenancy = id ? await work.find(tenancyRecord, id) : undefined;
  if (!tenancy || (!given && !isBooked(tenancy))) return undefined;

  const name = `Tenancy ${displayIdOf(tenancy)}`;
  if (!isBooked(tenancy)) throw new InvalidInput({ tenancy_id: `${name} was cancelled` });
  if (tenancy.state.property_id !== order.property_id) {
    throw new InvalidInput({ tenancy_id: `${name} is in another property` });
  }
  return tenancy;
}

/** Neither a renewal nor a change of room starts a new stay. */
async function startOfStay(work: UnitOfWork, tenancy: LoadedRecord<Tenancy>): Promise<Day> {
  const earlier = await predecessorOf(work, tenancy);
  return earlier ? startOfStay(work, earlier) : tenancy.state.start_date;
}

async function leaseCovering(work: UnitOfWork, propertyId: string, date: Day) {
  const row = await work.db
    .selectFrom('property_leases')
    .select('id')
    .where('property_id', '=', propertyId)
    .where('start_date', '<=', date)
    .where('end_date', '>=', date)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
  return row && work.load(propertyLeaseRecord, row);
}

/** What the tenant pays for the damage that a work order puts right, apart from any share. */
async function damageCharged(work: UnitOfWork, { inspection_item_id }: WorkOrder) {
  if (!inspection_item_id) return undefined;

  const { rows } = await sql<{ name: string; amount: number; isDeducted: boolean }>`
    select coalesce(settlement.display_id, inspections.display_id) as name,
      coalesce(deducted, item.amount) as amount, deducted is not null as "isDeducted"
    from inspection_items as item
    join inspections on inspections.id = item.inspection_id
    left join lateral ${settlementsDeducting(sql`item.id`)} as settlement on true
    where item.id = ${inspection_item_id} and item.amount is not null
      and inspections.status <> 'cancelled' and item.system_deleted_at is null`.execute(work.db);
  const [damage] = rows;
  return damage && { ...damage, amount: toCents(damage.amount) };
}

/** Works out who pays what, for the command and for its preview. */
export async function planCosting(work: UnitOfWork, command: CostWorkOrder) {
  const { id, date, amount } = command;
  const order = await work.load(workOrderRecord, { id });
  const { bill_id, ticket_id, property_id } = order.state;
  if (bill_id) {
    throw new Conflict(
      `${displayIdOf(order)} has been costed already. Void its cost to enter another`,
    );
  }

  const ticket = ticket_id ? await work.find(ticketRecord, ticket_id) : undefined;
  const ofTicket = ticket && !ticket.deleted ? ticket.state.tenancy_id : null;
  const tenancy = await tenancyToCharge(work, order.state, command.tenancy_id, ofTicket);
  const lease = await leaseCovering(work, property_id, date);

  const terms = {
    date,
    amount,
    isRenovation: Boolean(order.state.renovation_id),
    damage: await damageCharged(work, order.state),
    lease: lease && { name: displayIdOf(lease), cap: lease.state.minor_repair_cap },
    tenancy: tenancy && {
      name: displayIdOf(tenancy),
      cap: tenancy.state.minor_repair_cap,
      stayStart: await startOfStay(work, tenancy),
      reportedOn: ticket && dayInSingapore(new Date(ticket.created.at)),
    },
  };
  return { order, tenancy, lease, shares: decideShares(terms, command) };
}
