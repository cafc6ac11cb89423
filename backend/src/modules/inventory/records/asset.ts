import type { Day } from '#common/calendar';
import { ASSET_CATEGORIES, ASSET_OWNERS, ASSET_STATUSES, CONDITIONS } from '#common/inventory';
import type { Cents } from '#common/money';
import { defineRecord, pastDay, type RowOf } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  Money,
  Notes,
  Reference,
  Status,
  Text,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { checkRoomIsInProperty, roomRecord } from '#modules/leasing';
import { PropertyReference } from '#modules/portfolio';
import { deliveryRecord } from './delivery.js';
import { procurementRecord } from './procurement.js';

export class AssetFields {
  @Text('Name', { required: true }) name!: string;
  @Choice('Category', ASSET_CATEGORIES, { default: 'other' }) category!: OneOf<
    typeof ASSET_CATEGORIES
  >;

  @PropertyReference({
    required: false,
    description: "Its room's, unless given. Without a property, the asset is in the store",
  })
  property_id?: string | null;

  @Reference('Room', roomRecord, {
    description: "Without a room, it is in the property's common area",
  })
  room_id?: string | null;

  @Choice('Owner', ASSET_OWNERS, { default: 'operator' }) owner!: OneOf<typeof ASSET_OWNERS>;
  @Choice('Condition', CONDITIONS, { default: 'good' }) condition!: OneOf<typeof CONDITIONS>;
  @CalendarDay('Purchase date') purchase_date?: Day | null;
  @Money('Cost', { description: 'For reference. Only a bill counts as a cost' })
  cost?: Cents | null;
  @Text('Serial number') serial_number?: string | null;
  @CalendarDay('Warranty end') warranty_end?: Day | null;
  @Notes('Notes') notes?: string | null;

  @Status(ASSET_STATUSES) status!: OneOf<typeof ASSET_STATUSES>;
  @CalendarDay('Disposed on', { readOnly: true }) disposed_on?: Day | null;
  @Text('Reason', { readOnly: true }) reason?: string | null;
  @Reference('Order', procurementRecord, { readOnly: true }) procurement_id?: string | null;
  @Reference('Delivery', deliveryRecord, { readOnly: true }) delivery_id?: string | null;
}

export type Asset = AssetFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    assets: RowOf<AssetFields>;
  }
}

type Place = Pick<Asset, 'property_id' | 'room_id'>;

/** A room brings its property along, and another property is entered without a room. */
export async function completePlace(
  work: UnitOfWork,
  given: Place,
  before?: Place,
): Promise<Place> {
  const { property_id, room_id } = given;
  if (!room_id) return property_id !== undefined && before?.room_id ? { room_id: null } : {};

  const room = await work.load(roomRecord, { id: room_id });
  const place = { room_id, property_id: property_id ?? room.state.property_id };
  await checkRoomIsInProperty(work, place);
  return place;
}

export function warnIfLandlordsLeaves(work: UnitOfWork, before: Asset, { property_id }: Place) {
  if (before.owner === 'landlord' && before.property_id && before.property_id !== property_id) {
    work.warn("This is the landlord's. Bring it back before the property is handed back");
  }
}

/** A piece of furniture or an appliance. */
export const assetRecord = defineRecord({
  name: 'asset',
  table: 'assets',
  displayPrefix: 'AST',
  displayDigits: 5,
  fields: AssetFields,
  deletable: true,
  label: (asset) => asset.name,
  searchable: ({ name, category, serial_number }) => [name, category, serial_number],
  wording: { withDisplayId: true, events: { AssetDisposed: 'disposed of' } },
  workflow: {
    initial: 'active',
    lockedIn: ['disposed'],
    transitions: {
      move: {
        from: ['active'],
        to: 'active',
        event: 'AssetMoved',
        input: { property_id: 'optional', room_id: 'optional' },
        clears: ['property_id', 'room_id'],
        async decide(work, { state }, given) {
          const place = { ...given, ...(await completePlace(work, given)) };
          warnIfLandlordsLeaves(work, state, place);
          return place;
        },
      },
      dispose: {
        from: ['active'],
        to: 'disposed',
        event: 'AssetDisposed',
        input: { disposed_on: 'optional', reason: 'optional' },
        decide: (work, _, given) => ({ disposed_on: pastDay(work, given, 'disposed_on') }),
      },
      reinstate: {
        from: ['disposed'],
        to: 'active',
        event: 'AssetReinstated',
        clears: ['disposed_on', 'reason'],
      },
    },
  },
});

/** What a new asset needs. Its status is the workflow's. */
export type NewAsset = Omit<AssetFields, 'status'>;

export function addAsset(work: UnitOfWork, values: NewAsset) {
  return work.create(assetRecord, { type: 'AssetCreated', data: { ...values, status: 'active' } });
}
