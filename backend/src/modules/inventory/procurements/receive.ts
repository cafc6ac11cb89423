import { guessCategory } from '#common/asset-category';
import { ACCOUNTS, COMPANY_ID, type Account } from '#common/billing';
import { formatDay, type Day } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { shareAmongRooms } from '#common/inventory';
import { sumOf } from '#common/money';
import { monthOf } from '#common/months';
import { action, checkTransition, pastDay, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  displayIdOf,
  NestedList,
  Text,
  Version,
  type LoadedRecord,
} from '#platform/records';
import { describeDuplicates, documentDates, enterBill, findDuplicates } from '#modules/billing';
import { contactRecord } from '#modules/people';
import { addAsset } from '../records/asset.js';
import { DeliveredLine, deliveryRecord, type Delivery } from '../records/delivery.js';
import {
  describeLines,
  outstandingOn,
  procurementRecord,
  totalOf,
  withReceived,
  type OrderLine,
  type Procurement,
} from '../records/procurement.js';
import { stockMovementRecord } from '../records/stock-movement.js';
import { deliveriesOf } from './commands.js';

@Requires('post')
class ReceiveProcurement extends RecordCommand {
  @CalendarDay('Date', { required: true, description: 'Of the delivery, and of its bill' })
  date!: Day;

  @NestedList('Lines', DeliveredLine, { required: 'Say what has arrived' })
  lines!: DeliveredLine[];

  @Text('Reference', { description: "The vendor's own number for its bill" }) reference?:
    string | null;
  @CalendarDay('Due date', { description: '14 days after the date, unless given' })
  due_date?: Day | null;

  /** Tells a second entry of one delivery from a second delivery. */
  @Version() version?: number | null;
}

type Order = LoadedRecord<Procurement>;

/** A line of the order, with the quantity that has arrived now in place of the one that was ordered. */
type Arrival = OrderLine & { line: number };

function arrivalsOf({ state }: Order, given: DeliveredLine[]): Arrival[] {
  const arrivals = given.map(({ line, quantity }, index) => {
    const ordered = state.lines[line - 1];
    if (!ordered)
      throw new InvalidInput({ [`lines.${index}.line`]: `The order has no line ${line}` });
    if (given.findIndex((one) => one.line === line) < index) {
      throw new InvalidInput({ [`lines.${index}.line`]: `Line ${line} is given twice` });
    }
    if (quantity > outstandingOn(ordered)) {
      const message = `${ordered.description} has only ${outstandingOn(ordered)} of ${ordered.quantity} still to come`;
      throw new Conflict(message, { [`lines.${index}.quantity`]: message });
    }
    return { ...ordered, line, quantity };
  });

  const arrived = arrivals.filter(({ quantity }) => quantity > 0).sort((a, b) => a.line - b.line);
  if (arrived.length === 0) throw new InvalidInput({ lines: 'Say what has arrived' });
  return arrived;
}

function accountOf({ kind }: OrderLine, { renovation_id }: Procurement): Account {
  if (kind === 'asset') return 'furniture';
  if (renovation_id) return 'renovation';
  return kind === 'service' ? 'service_cost' : 'other_cost';
}

/** A bill has one account, so a mixed delivery goes to that of its greatest part. */
function chooseAccount(work: UnitOfWork, order: Order, arrivals: Arrival[]): Account {
  const priced = arrivals.filter(({ unit_price }) => unit_price > 0);
  const parts = [...groupBy(priced, (arrival) => accountOf(arrival, order.state))];
  const [account = 'other_cost'] = parts.sort(([, a], [, b]) => totalOf(b) - totalOf(a))[0] ?? [];

  if (parts.length > 1) {
    work.warn(
      `The whole bill counts under ${ACCOUNTS[account].name}. Lines that are received separately get a bill and an account of their own`,
    );
  }
  return account;
}

async function billVendor(
  work: UnitOfWork,
  order: Order,
  arrivals: Arrival[],
  command: ReceiveProcurement,
) {
  const { property_id, renovation_id, vendor_id } = order.state;
  const details = { payee_id: vendor_id, amount: totalOf(arrivals), reference: command.reference };
  if (details.amount === 0) return undefined;

  if ((await work.find(contactRecord, vendor_id))?.state.erased) {
    throw new Conflict(
      "This order's vendor has been erased, and cannot be billed. Repeat the order",
    );
  }
  const duplicates = await findDuplicates(work.db, details);
  if (duplicates.length > 0) work.warn(describeDuplicates(duplicates));

  const account = chooseAccount(work, order, arrivals);
  return enterBill(work, {
    ...documentDates(command.date, command.due_date),
    ...details,
    ...(renovation_id && { renovation_id }),
    procurement_id: order.id,
    property_id: property_id ?? COMPANY_ID,
    category: account === 'service_cost' ? 'service' : 'other',
    account,
    description: `${displayIdOf(order)}: ${describeLines(arrivals)}`,
  });
}

async function takeIn(
  work: UnitOfWork,
  order: Order,
  arrivals: Arrival[],
  { id, state }: LoadedRecord<Delivery>,
) {
  for (const { line, kind, description, quantity, unit_price, supply_id, category } of arrivals) {
    if (supply_id) {
      const data = {
        supply_id,
        date: state.date,
        kind: 'received',
        quantity,
        delivery_id: id,
      } as const;
      await work.create(stockMovementRecord, { type: 'StockMovementCreated', data });
    }
    if (kind !== 'asset') continue;

    const roomIds = state.lines.find((one) => one.line === line)?.room_ids;
    for (let unit = 0; unit < quantity; unit += 1) {
      await addAsset(work, {
        name: description,
        category: category ?? guessCategory(description) ?? 'other',
        property_id: order.state.property_id,
        room_id: roomIds?.[unit],
        owner: 'operator',
        condition: 'new',
        purchase_date: state.date,
        cost: unit_price,
        procurement_id: order.id,
        delivery_id: id,
      });
    }
  }
}

/** An order may be entered after its goods came, but a mistyped date moves the cost to another month. */
function warnIfEarly(work: UnitOfWork, { state: { approved_on } }: Order, date: Day) {
  if (approved_on && monthOf(date) < monthOf(approved_on)) {
    work.warn(`${formatDay(date)} is before the order was approved, on ${formatDay(approved_on)}`);
  }
}

/** One commit: the delivery, its bill, its assets and its stock. */
export const receiveAction = action(
  ReceiveProcurement,
  async (work, command) => {
    const order = await work.load(procurementRecord, command);
    checkTransition(procurementRecord.workflow, order, 'receive');
    const date = pastDay(work, command, 'date');
    const arrivals = arrivalsOf(order, command.lines);
    warnIfEarly(work, order, date);

    const bill = await billVendor(work, order, arrivals, command);
    const earlier = await deliveriesOf(work, order.id);
    const delivery = await work.create(deliveryRecord, {
      type: 'DeliveryReceived',
      data: {
        procurement_id: order.id,
        property_id: order.state.property_id,
        date,
        reference: command.reference,
        lines: arrivals.map((arrival) => ({
          line: arrival.line,
          quantity: arrival.quantity,
          description: arrival.description,
          amount: totalOf([arrival]),
          room_ids: shareAmongRooms(arrival, earlier),
        })),
        amount: totalOf(arrivals),
        bill_id: bill?.id,
      },
    });
    await takeIn(work, order, arrivals, delivery);

    const lines = withReceived(order.state.lines, arrivals, 1);
    const type =
      sumOf(lines, outstandingOn) > 0 ? 'ProcurementPartlyReceived' : 'ProcurementReceived';
    return work.record(procurementRecord, order.id, [{ type, data: { lines } }]).id;
  },
  { preview: true },
);
