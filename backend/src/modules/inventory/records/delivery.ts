import { formatDay, type Day } from '#common/calendar';
import { DELIVERY_STATUSES, MAX_NEW_ASSETS } from '#common/inventory';
import type { Cents } from '#common/money';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  Integer,
  Money,
  NestedList,
  Reference,
  Status,
  Text,
  UuidList,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { billRecord } from '#modules/billing';
import { PropertyReference } from '#modules/portfolio';
import { describeLines, procurementRecord } from './procurement.js';
import { MAX_QUANTITY } from './supply.js';

export class DeliveredLine {
  @Integer('Line', { required: true, min: 1, description: "The order's, counted from 1" })
  line!: number;
  @Integer('Quantity', { required: true, max: MAX_QUANTITY }) quantity!: number;
}

export class DeliveryLine extends DeliveredLine {
  @Text('Description', { required: true }) description!: string;
  @Money('Amount', { required: true }) amount!: Cents;

  @UuidList('Rooms', { max: MAX_NEW_ASSETS, description: 'The one that each asset went to' })
  room_ids?: string[] | null;
}

export class DeliveryFields {
  @Reference('Order', procurementRecord, { required: true }) procurement_id!: string;
  @PropertyReference({ required: false }) property_id?: string | null;
  @CalendarDay('Date', { required: true }) date!: Day;
  @Text('Reference', { description: "The vendor's own number for its bill" }) reference?:
    string | null;
  @NestedList('Lines', DeliveryLine, { required: 'Lines are required' }) lines!: DeliveryLine[];
  @Money('Amount', { required: true }) amount!: Cents;
  @Reference('Bill', billRecord, { description: 'Null if it was free' }) bill_id?: string | null;

  @Status(DELIVERY_STATUSES) status!: OneOf<typeof DELIVERY_STATUSES>;
  @CalendarDay('Voided on', { readOnly: true }) voided_on?: Day | null;
  @Text('Voided because', { readOnly: true }) reason?: string | null;
}

export type Delivery = DeliveryFields & Numbered;

type DeliveryEvent =
  | { type: 'DeliveryReceived'; data: Omit<Delivery, 'status'> }
  | { type: 'DeliveryVoided'; data: Pick<Delivery, 'voided_on' | 'reason'> };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    deliveries: RowOf<DeliveryFields>;
  }
}

/** What arrived of an order at one time. Its assets and stock movements refer to it. */
export const deliveryRecord = defineRecord({
  name: 'delivery',
  table: 'deliveries',
  displayPrefix: 'DEL',
  fields: DeliveryFields,
  events: { DeliveryReceived: [], DeliveryVoided: [] },
  evolve: (delivery: Delivery, event: DeliveryEvent): Delivery => ({ ...delivery, ...event.data }),
  label: ({ lines, date }) => `${describeLines(lines)} on ${formatDay(date)}`,
  searchable: ({ lines, reference }) => [...lines.map((line) => line.description), reference],
  wording: { byDisplayId: true },
  historyFields: {
    lines: {
      label: 'Lines',
      text: ({ lines }) => lines.map((line) => describeLines([line])).join('; '),
    },
  },
  workflow: {
    initial: 'received',
    transitions: {
      void: { from: ['received'], to: 'void', event: 'DeliveryVoided', internal: true },
    },
  },
});
