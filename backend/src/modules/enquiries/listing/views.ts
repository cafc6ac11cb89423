import { ApiProperty, PickType } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { PROPERTY_TYPES, ROOM_TYPES } from '#common/options';
import { DayProperty, OptionalDay, OptionalText } from '#platform/api';
import { ViewFields } from '#platform/records';
import { RoomFields } from '#modules/leasing';

class ListedDistrict {
  @ApiProperty({ example: 'D09' }) code!: string;
  @ApiProperty({ example: 'Orchard, Cairnhill, River Valley' }) name!: string;
}

/** Only numbers, days and options: any text that staff typed could hold a unit number or a name. */
export class ListedRoom extends PickType(ViewFields(RoomFields), [
  'room_type',
  'room_sqft',
  'furniture_bed_type',
  'amenities',
]) {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ description: 'In SGD, for a month' }) asking_rent!: number;
  @DayProperty('Today, if it is free already') available_from!: Day;
  @ApiProperty({ enum: PROPERTY_TYPES }) property_type!: string;
  @ApiProperty({ type: ListedDistrict, nullable: true }) district!: ListedDistrict | null;
  @OptionalText() photo_url!: string | null;
}

export class ListingPage {
  @ApiProperty({ type: [ListedRoom], description: 'Soonest free first, and then cheapest' })
  rooms!: ListedRoom[];
  @ApiProperty({ type: 'integer', description: 'Of the rooms that match' }) total!: number;
  @ApiProperty({ type: 'integer', description: 'The last page, if a later one was asked for' })
  page!: number;
  @ApiProperty({ type: 'integer' }) page_count!: number;
  @ApiProperty({ type: [ListedDistrict], description: 'Of all listed rooms' })
  districts!: ListedDistrict[];
  @ApiProperty({ enum: ROOM_TYPES, isArray: true, description: 'Likewise' }) room_types!: string[];
}

export class RoomListing {
  @ApiProperty({ description: 'An administrator has published the page' }) is_published!: boolean;

  @ApiProperty({ type: [String], description: 'Why the page leaves it out. Empty if it does not' })
  reasons!: string[];

  @OptionalDay('Null if the page leaves it out') available_from!: Day | null;
}
