import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { PROCESSING_STATUSES, type ProcessingStatus } from '#common/documents';
import { DAMAGE_CONDITIONS, ITEM_CONDITIONS, type ItemCondition } from '#common/inspections';
import { OptionalText, RecordLink, RecordView } from '#platform/api';
import { Colleague } from '#modules/administration';
import { Dollars, settlementsDeducting } from '#modules/billing';
import { RoomSummary, TenancySummary } from '#modules/leasing';
import { PropertySummary } from '#modules/portfolio';
import { InspectionItemFields } from '../records/inspection-item.js';
import { InspectionFields } from '../records/inspection.js';
import { IS_TURNOVER } from '../records/work-order.js';
import { invoicedFor } from './deductions.js';

const OptionalLink = (description?: string) =>
  ApiProperty({ type: RecordLink, nullable: true, description });

/** The link to the first of some rows. */
const firstLink = (rows: RawBuilder<unknown>) => sql<RecordLink | null>`(
  select json_build_object('resource', resource, 'id', id, 'display_id', display_id, 'label', label)
  from (${rows}) as linked order by number desc limit 1)`;

const workOrders = (condition: RawBuilder<unknown>) => sql`
  select * from maintenance where ${condition} and status <> 'cancelled' and system_deleted_at is null`;

export class InspectionView extends RecordView(InspectionFields) {
  @ApiProperty({ example: 'INS-0001' }) inspection_number!: string;
  @ApiProperty({ example: 'Move-in inspection' }) title!: string;
  @ApiProperty() tenancy!: TenancySummary;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty() room!: RoomSummary;
  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @ApiProperty({ type: 'integer' }) item_count!: number;
  @ApiProperty({ type: 'integer' }) checked_count!: number;

  @ApiProperty({ type: 'integer', description: 'Items found poor, damaged or missing' })
  damage_count!: number;

  @Dollars("The sum of its items' amounts") damage_amount!: number;
  @OptionalLink("The stay's inspection of the other kind") counterpart!: RecordLink | null;
  @OptionalLink('Its turnover work order, unless that was cancelled') turnover!: RecordLink | null;
  @ApiProperty({ description: 'Its notes are gone for good' }) erased!: boolean;
}

const ofItems = (value: RawBuilder<unknown>) => sql<number>`(
  select ${value} from inspection_items as item
  where item.inspection_id = inspections.id and item.system_deleted_at is null)`;

const countItems = (condition: RawBuilder<unknown>) =>
  ofItems(sql`(count(*) filter (where ${condition}))::integer`);

export const INSPECTION_SELECTIONS = [
  sql<string>`inspections.label`.as('title'),
  countItems(sql`true`).as('item_count'),
  countItems(sql`checked`).as('checked_count'),
  countItems(sql`checked and condition = any(${DAMAGE_CONDITIONS})`).as('damage_count'),
  ofItems(sql`coalesce(sum(amount), 0)`).as('damage_amount'),
  firstLink(sql`
    select * from inspections as other
    where other.stay_id = inspections.stay_id and other.kind <> inspections.kind
      and other.status <> 'cancelled' and other.system_deleted_at is null`).as('counterpart'),
  firstLink(workOrders(sql`inspection_id = inspections.id and ${IS_TURNOVER}`)).as('turnover'),
] as const;

class ItemPhoto {
  @ApiProperty({ format: 'uuid', description: "The document's" }) id!: string;
  @ApiProperty({ enum: PROCESSING_STATUSES }) processing_status!: ProcessingStatus;
}

class MoveInFinding {
  @ApiProperty({ enum: ITEM_CONDITIONS }) condition!: ItemCondition;
  @OptionalText() notes!: string | null;
  @ApiProperty({ type: [ItemPhoto] }) photos!: ItemPhoto[];
}

export class InspectionItemView extends RecordView(InspectionItemFields) {
  @ApiProperty({ example: 'INI-00001' }) inspection_item_number!: string;
  @ApiProperty() inspection!: RecordLink;
  @OptionalLink() asset!: RecordLink | null;
  @ApiProperty({ type: [ItemPhoto] }) photos!: ItemPhoto[];

  @ApiProperty({ type: MoveInFinding, nullable: true, description: 'If it was checked then' })
  move_in!: MoveInFinding | null;

  @ApiProperty({ description: 'The asset has been moved elsewhere, or disposed of' })
  has_left!: boolean;

  @OptionalLink('Unless it was cancelled') work_order!: RecordLink | null;
  @OptionalLink('The settlement that deducts for it') settlement!: RecordLink | null;

  @ApiProperty({ type: Number, nullable: true, description: 'By that settlement, in SGD' })
  deducted!: number | null;

  @Dollars("The tenant's share of its repair, by which less is offered for deduction")
  invoiced!: number;

  @ApiProperty({ description: 'Its notes are gone for good' }) erased!: boolean;
}

const photosOf = (idColumn: string) => sql<ItemPhoto[]>`(
  select coalesce(json_agg(
    json_build_object('id', photo.id, 'processing_status', processing_status) order by photo.number), '[]')
  from document_links join documents as photo on photo.id = document_id
  where entity_id = ${sql.ref(idColumn)} and document_type = 'Photo' and photo.system_deleted_at is null)`;

const SETTLEMENT = settlementsDeducting(sql`inspection_items.id`);

export const ofSettlement = <Value>(column: 'id' | 'deducted') =>
  sql<Value | null>`(select ${sql.ref(`settlement.${column}`)} from ${SETTLEMENT} as settlement)`;

export const ITEM_SELECTIONS = [
  photosOf('inspection_items.id').as('photos'),
  sql<MoveInFinding | null>`(
    select json_build_object('condition', condition, 'notes', notes, 'photos', ${photosOf('earlier.id')})
    from inspection_items as earlier
    where earlier.id = inspection_items.move_in_item_id and checked and system_deleted_at is null)
  `.as('move_in'),
  // Only the assets of a Whole Unit have an area.
  sql<boolean>`exists (
    select from assets, inspections
    where assets.id = inspection_items.asset_id and inspections.id = inspection_items.inspection_id
      and (assets.status <> 'active' or assets.property_id is distinct from inspections.property_id
        or (inspection_items.area is null and assets.room_id is distinct from inspections.room_id)))
  `.as('has_left'),
  firstLink(workOrders(sql`inspection_item_id = inspection_items.id`)).as('work_order'),
  firstLink(SETTLEMENT).as('settlement'),
  ofSettlement<number>('deducted').as('deducted'),
  invoicedFor('inspection_items').as('invoiced'),
] as const;
