import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql, type RawBuilder } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { AMENITIES, BED_TYPES, ROOM_CONDITIONS, ROOM_TYPES } from '#common/options';
import { RecordView } from '#platform/api';
import { defineRecord, type RowOf } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  ChoiceList,
  Decimal,
  Flag,
  Money,
  Notes,
  Reference,
  Text,
  type Numbered,
  type OneOf,
} from '#platform/records';
import type { Tables } from '#platform/storage';
import { documentRecord } from '#modules/documents';
import { PropertyReference } from '#modules/portfolio';

export class RoomFields {
  @Choice('Room type', ROOM_TYPES, { required: true }) room_type!: OneOf<typeof ROOM_TYPES>;
  @Text('Room number', { required: true, max: 40 }) room_number!: string;

  @Choice('Room condition', ROOM_CONDITIONS, { required: true })
  room_condition!: OneOf<typeof ROOM_CONDITIONS>;

  @Text('Original designation') room_original?: string | null;
  @Decimal('Square feet', { positive: true }) room_sqft?: number | null;
  @Notes('Description') room_description?: string | null;
  @Flag('Digital lock') digital_lock?: boolean | null;
  @Choice('Bed type', BED_TYPES) furniture_bed_type?: OneOf<typeof BED_TYPES> | null;

  @CalendarDay('Last turnover date') maintenance_last_turnover_date?: Day | null;
  @CalendarDay('Last cleaning date') maintenance_last_cleaning_date?: Day | null;
  @CalendarDay('Last inspection date') maintenance_last_inspection_date?: Day | null;

  @PropertyReference({ parent: true }) property_id!: string;

  @Money('Asking rent', { positive: true, description: 'For a month, in SGD' })
  asking_rent?: Cents | null;

  @ChoiceList('Amenities', AMENITIES) amenities?: OneOf<typeof AMENITIES>[] | null;

  @Reference('Cover photo', documentRecord, {
    description:
      "One of the room's own photos. It reads as null while that photo is pending or deleted",
  })
  cover_photo_id?: string | null;
}

export type Room = RoomFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    rooms: RowOf<RoomFields>;
  }
}

export const roomRecord = defineRecord({
  name: 'room',
  table: 'rooms',
  displayPrefix: 'R',
  fields: RoomFields,
  deletable: true,
  label: (room) => room.room_number,
  searchable: (room) => [room.room_number, room.room_type],
  historyFields: {
    amenities: {
      label: 'Amenities',
      text: ({ amenities }) => amenities?.join(', ') ?? null,
      input: ({ amenities }) => amenities ?? null,
    },
  },
});

const SUMMARY_FIELDS = ['id', 'room_number', 'room_type'] as const;

const selectSummaries = () =>
  expressionBuilder<Tables>()
    .selectFrom('rooms')
    .select([...SUMMARY_FIELDS, 'display_id as room_id']);

/** A room as the records that refer to it show it. */
export class RoomSummary extends PickType(RecordView(RoomFields), SUMMARY_FIELDS) {
  @ApiProperty({ example: 'R-0001' }) room_id!: string;

  static select(idColumn: string) {
    const summary = selectSummaries().where('rooms.id', '=', sql.ref<string>(idColumn));
    return jsonObjectFrom(summary).$notNull();
  }

  /** The live rooms among an array of ids, by their numbers. */
  static selectAll(ids: RawBuilder<unknown>) {
    const isNamed = sql<boolean>`rooms.id = any(${ids}) and rooms.system_deleted_at is null`;
    return jsonArrayFrom(selectSummaries().where(isNamed).orderBy('room_number'));
  }
}

const inAnotherProperty = (room: Room) => `Room ${room.room_number} is in another property`;

interface Place {
  property_id?: string | null;
  room_id?: string | null;
}

export async function checkRoomIsInProperty(work: UnitOfWork, { property_id, room_id }: Place) {
  const room = room_id ? await work.find(roomRecord, room_id) : undefined;
  if (room && room.state.property_id !== property_id) {
    throw new InvalidInput({ room_id: inAnotherProperty(room.state) });
  }
}

/** The live rooms that a list names, or an error on its field. With a property, they must be in it. */
export async function loadRoomsOf(
  work: UnitOfWork,
  field: string,
  ids: string[],
  propertyId?: string | null,
) {
  const rooms = (await work.findAll(roomRecord, ids)).filter(({ deleted }) => !deleted);
  if (rooms.length < ids.length) throw new InvalidInput({ [field]: 'Room not found' });

  const stray = rooms.find(({ state }) => propertyId && state.property_id !== propertyId);
  if (stray) throw new InvalidInput({ [field]: inAnotherProperty(stray.state) });
  return rooms;
}
