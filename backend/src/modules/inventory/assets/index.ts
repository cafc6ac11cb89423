import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ASSET_CATEGORIES, ASSET_LOCATIONS, ASSET_OWNERS, CONDITIONS } from '#common/inventory';
import { byColumn, byText, choiceFilter, RecordLink, RecordView } from '#platform/api';
import { defineResource, type Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { reportingViewOf } from '#platform/records';
import { PhotoSummary, photoSummaryOf } from '#modules/documents';
import { RoomSummary } from '#modules/leasing';
import { propertyMatches, PropertySummary } from '#modules/portfolio';
import {
  AssetFields,
  assetRecord,
  completePlace,
  warnIfLandlordsLeaves,
  type Asset,
} from '../records/asset.js';
import { orderNumberOf } from '../records/procurement.js';
import { assetDeletionRules, leaveDeletedRoom } from './deletion.js';
import { furnishRooms } from './furnish.js';

export class AssetView extends RecordView(AssetFields) {
  @ApiProperty({ example: 'AST-00001' }) asset_number!: string;
  @ApiProperty({ enum: ASSET_LOCATIONS }) location!: string;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: RecordLink, nullable: true, title: 'Order' })
  procurement!: RecordLink | null;
  @ApiProperty({ type: String, nullable: true, title: 'Order number' }) procurement_number!:
    string | null;
  @ApiProperty() photos!: PhotoSummary;
}

const location = () => sql<string>`case
  when assets.room_id is not null then 'room'
  when assets.property_id is not null then 'common_area' else 'store' end`;

export const validateAsset: Validate<Asset> = (work, { state }, before) => {
  const { purchase_date, warranty_end } = state;
  if (purchase_date && warranty_end && warranty_end < purchase_date) {
    throw new InvalidInput({ warranty_end: 'The warranty cannot end before the purchase' });
  }
  if (before) warnIfLandlordsLeaves(work, before, state);
};

export const assets = defineResource(assetRecord, {
  view: AssetView,
  displayIdField: 'asset_number',
  select: (query) =>
    query.select([
      location().as('location'),
      orderNumberOf('assets').as('procurement_number'),
      photoSummaryOf('assets.id').as('photos'),
    ]),
  sorts: {
    name: byText('name'),
    category: byColumn('category'),
    condition: () => sql`array_position(${CONDITIONS}::text[], condition)`,
    purchase_date: byColumn('purchase_date'),
    cost: byColumn('cost'),
    warranty_end: byColumn('warranty_end'),
  },
  filters: {
    location: choiceFilter(location, ASSET_LOCATIONS),
    category: choiceFilter('category', ASSET_CATEGORIES),
    owner: choiceFilter('owner', ASSET_OWNERS),
    condition: choiceFilter('condition', CONDITIONS),
  },
  alsoMatches: (pattern) => [
    propertyMatches(pattern),
    sql`room_id in (select id from rooms where search like ${pattern})`,
  ],

  derive: (work, given, before) => completePlace(work, given, before?.state),
  validate: validateAsset,
  actions: { furnishRooms },
  changeHandlers: [leaveDeletedRoom],
  deletionRules: assetDeletionRules,
  reporting: [reportingViewOf(assetRecord, 'Furniture and appliances, and where each is')],
});
