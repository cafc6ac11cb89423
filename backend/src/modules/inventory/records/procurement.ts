import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import {
  ASSET_CATEGORIES,
  AWAITING_DELIVERY,
  LINE_KINDS,
  PROCUREMENT_STATUSES,
} from '#common/inventory';
import { formatCents, sumOf, toDollars, type Cents } from '#common/money';
import { defineRecord } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Integer,
  Money,
  NestedList,
  Notes,
  Reference,
  Status,
  storedValues,
  Text,
  UuidList,
  type Numbered,
  type OneOf,
  type RecordColumns,
} from '#platform/records';
import { RenovationReference } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { PropertyReference } from '#modules/portfolio';
import { MAX_QUANTITY, supplyRecord } from './supply.js';

export class OrderLine {
  @Text('Description', { required: true }) description!: string;
  @Choice('Kind', LINE_KINDS, { required: true }) kind!: OneOf<typeof LINE_KINDS>;
  @Integer('Quantity', { required: true, min: 1, max: MAX_QUANTITY }) quantity!: number;
  @Money('Unit price', { required: true }) unit_price!: Cents;
  @Reference('Supply', supplyRecord, { description: 'For a supply line' }) supply_id?:
    string | null;

  @Choice('Category', ASSET_CATEGORIES, { description: 'Of the assets of an asset line' })
  category?: OneOf<typeof ASSET_CATEGORIES> | null;

  @UuidList('Rooms', {
    max: 50,
    description: 'The assets of an asset line are shared equally among them',
  })
  room_ids?: string[] | null;

  @Integer('Received', { readOnly: true, max: MAX_QUANTITY }) received?: number;
}

export class ProcurementFields {
  @Reference('Vendor', contactRecord, { resource: 'vendors', required: 'Must select a vendor' })
  vendor_id!: string;

  @PropertyReference({
    required: false,
    description:
      "Its renovation's, unless given. Without one, the order is for the store, and an overhead",
  })
  property_id?: string | null;

  @RenovationReference() renovation_id?: string | null;
  @NestedList('Lines', OrderLine, { required: 'An order needs at least one line' })
  lines!: OrderLine[];
  @CalendarDay('Deliver by') expected_date?: Day | null;
  @Notes('Notes for the vendor') notes?: string | null;

  @Status(PROCUREMENT_STATUSES) status!: OneOf<typeof PROCUREMENT_STATUSES>;
  @CalendarDay('Approved on', { readOnly: true }) approved_on?: Day | null;
  @Text('Reason', { readOnly: true }) reason?: string | null;
}

export type Procurement = ProcurementFields & Numbered;

export const outstandingOn = ({ quantity, received = 0 }: OrderLine) => quantity - received;

export const totalOf = (lines: OrderLine[]): Cents =>
  sumOf(lines, ({ quantity, unit_price }) => quantity * unit_price);

/** The lines after a delivery or, with the sign −1, after it has been voided. */
export function withReceived(
  lines: OrderLine[],
  delivered: { line: number; quantity: number }[],
  sign: 1 | -1,
) {
  return lines.map((line, index) => {
    const quantity = delivered.find((one) => one.line === index + 1)?.quantity ?? 0;
    return { ...line, received: (line.received ?? 0) + sign * quantity };
  });
}

function linesInDollars(lines: OrderLine[]) {
  return lines.map((line, index) => ({
    ...storedValues(OrderLine, line),
    line: index + 1,
    received: line.received ?? 0,
    amount: toDollars(totalOf([line])),
  }));
}

function rowOf(order: Procurement) {
  const { lines, status } = order;
  const outstanding = sumOf(lines, (line) => outstandingOn(line) * line.unit_price);

  return {
    ...storedValues(ProcurementFields, order),
    lines: linesInDollars(lines),
    room_ids: [...new Set(lines.flatMap((line) => line.room_ids ?? []))],
    total: toDollars(totalOf(lines)),
    received_total: toDollars(totalOf(lines) - outstanding),
    committed: AWAITING_DELIVERY.some((one) => one === status) ? toDollars(outstanding) : 0,
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    procurements: ReturnType<typeof rowOf> & RecordColumns;
  }
}

/** For `as_of`: a query for the ids of the orders that have ever had these values. */
export const ordersThatHad = (values: object) => sql<{ id: string }>`
  select distinct record_id as id from events
  where record_type = 'procurement' and data @> ${JSON.stringify(values)}`;

/** For exports, which show a link by its label alone. */
export const orderNumberOf = (table: 'assets' | 'deliveries') => sql<string | null>`(
  select display_id from procurements where procurements.id = ${sql.ref(`${table}.procurement_id`)})`;

/** `4 × Bed`, or `4 × Bed and 2 more` */
export function describeLines(lines: Pick<OrderLine, 'quantity' | 'description'>[]): string {
  const [first = '', ...others] = lines.map((line) => `${line.quantity} × ${line.description}`);
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}

function describeLine(line: OrderLine, labelOf: (id: string) => string): string {
  const { kind, category, supply_id, room_ids, received } = line;
  const details = [
    supply_id ? labelOf(supply_id) : (category ?? kind),
    ...(room_ids ?? []).map(labelOf),
    ...(received ? [`${received} received`] : []),
  ];
  return `${describeLines([line])} at ${formatCents(line.unit_price)} (${details.join(', ')})`;
}

/** A purchase order. Its lines count what its deliveries have brought. */
export const procurementRecord = defineRecord({
  name: 'procurement',
  table: 'procurements',
  noun: { one: 'order', many: 'orders' },
  displayPrefix: 'PO',
  fields: ProcurementFields,
  deletable: true,
  row: rowOf,
  label: ({ lines }) => describeLines(lines),
  searchable: ({ lines, notes }) => [...lines.map((line) => line.description), notes],
  otherEvents: ['ProcurementAssigned', 'ProcurementDeliveryVoided'],
  wording: {
    byDisplayId: true,
    events: {
      ProcurementAssigned: 'changed the renovation of',
      ProcurementDeliveryVoided: 'voided a delivery of',
      ProcurementPartlyReceived: 'received part of',
      ProcurementPartlyReopened: 'reopened',
      ProcurementRevised: 'withdrew the approval of',
    },
  },
  historyFields: {
    lines: {
      label: 'Lines',
      text: ({ lines }, labelOf) => lines.map((line) => describeLine(line, labelOf)).join('; '),
      input: ({ lines }) => linesInDollars(lines),
    },
  },
  workflow: {
    initial: 'draft',
    lockedIn: ['approved', 'partly_received', 'received', 'closed', 'cancelled'],
    transitions: {
      approve: {
        from: ['draft'],
        to: 'approved',
        event: 'ProcurementApproved',
        decide: (work) => ({ approved_on: work.today }),
      },
      receive: {
        from: AWAITING_DELIVERY,
        to: 'received',
        event: 'ProcurementReceived',
        internal: true,
      },
      receivePart: {
        from: AWAITING_DELIVERY,
        to: 'partly_received',
        event: 'ProcurementPartlyReceived',
        internal: true,
      },
      close: {
        from: AWAITING_DELIVERY,
        to: 'closed',
        event: 'ProcurementClosed',
        input: { reason: 'optional' },
      },
      cancel: {
        from: ['draft', 'approved'],
        to: 'cancelled',
        event: 'ProcurementCancelled',
        input: { reason: 'optional' },
      },
      revise: {
        from: ['approved', 'cancelled'],
        to: 'draft',
        event: 'ProcurementRevised',
        clears: ['approved_on', 'reason'],
      },
      reopen: { from: ['closed'], to: 'approved', event: 'ProcurementReopened', internal: true },
      reopenPart: {
        from: ['closed'],
        to: 'partly_received',
        event: 'ProcurementPartlyReopened',
        internal: true,
      },
    },
  },
});
