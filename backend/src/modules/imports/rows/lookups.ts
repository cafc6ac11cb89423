import { sql } from 'kysely';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf } from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import { bookedTenancies, findRoomsByNumber, upkeepDates } from '#modules/leasing';
import { caselessKey, textIn, type Cells, type Entry } from './entry.js';
import type { RowCheck } from './row-check.js';

/** Ignores letter case, as the unique indexes do. */
export function isAnyOf(column: string, texts: string[]) {
  return sql<boolean>`lower(${sql.ref(column)}) = any(array(select lower(unnest(${texts}::text[]))))`;
}

/** Finds the live properties that the rows name by code. */
export async function findProperties(db: Db, entries: Entry[]) {
  const codeIn = (cells: Cells) => textIn(cells, 'property_code');
  const codes = new Set(entries.flatMap((entry) => codeIn(entry) ?? []));
  const found = await db
    .selectFrom('properties')
    .selectAll()
    .where(isAnyOf('property_code', [...codes]))
    .where('system_deleted_at', 'is', null)
    .execute();

  const byCode = new Map(found.map((property) => [caselessKey(property.property_code), property]));
  return { all: found, of: (cells: Cells) => byCode.get(caselessKey(codeIn(cells))) };
}

/** Finds the live properties and rooms that the rows name by code and room number. */
export async function findPlaces(work: UnitOfWork, entries: Entry[]) {
  const properties = await findProperties(work.db, entries);
  const numberIn = (cells: Cells) => textIn(cells, 'room_number');
  const places = entries.flatMap((entry) => {
    const [property_id, room_number] = [properties.of(entry)?.id, numberIn(entry)];
    return property_id && room_number ? { property_id, room_number } : [];
  });

  const found = (await findRoomsByNumber(work, places)).flatMap((room) => room ?? []);
  const rooms = await work.db
    .selectFrom('rooms')
    .selectAll()
    .select(upkeepDates())
    .where('id', '=', anyOf(idsOf(found)))
    .execute();

  const byPlace = new Map(
    rooms.map((room) => [caselessKey(room.property_id, room.room_number), room]),
  );
  return {
    properties: properties.all,
    rooms,
    of(cells: Cells) {
      const property = properties.of(cells);
      return { property, room: byPlace.get(caselessKey(property?.id, numberIn(cells))) };
    },
  };
}

/** Finds the booked tenancies that the rows name by their place, and by the start date in a column. */
export async function findTenancies(work: UnitOfWork, entries: Entry[], startKey: string) {
  const places = await findPlaces(work, entries);
  const inRooms = await bookedTenancies(work.db)
    .selectAll()
    .where('room_id', '=', anyOf(idsOf(places.rooms)))
    .execute();

  const byStart = new Map(inRooms.map((one) => [caselessKey(one.room_id, one.start_date), one]));
  const tenancyOf = (cells: Cells) =>
    byStart.get(caselessKey(places.of(cells).room?.id, textIn(cells, startKey)));
  return { places, tenancyOf };
}

export function reportMissingProperty(check: RowCheck): void {
  const code = textIn(check, 'property_code');
  const message = code ? `No property has the code "${code}"` : 'Property code is required';
  check.addError('property_code', message);
}

/** For a row whose room was not found: names the property if that is missing too. */
export function reportMissingPlace(check: RowCheck, property?: { property_code: string }): void {
  if (!property) return reportMissingProperty(check);

  const number = textIn(check, 'room_number');
  const message = `${property.property_code} has no room "${number}"`;
  check.addError('room_number', number ? message : 'Room number is required');
}

/** The opening balances in dollars, by tenancy id. */
export async function openingBalancesOf(db: Db, tenancies: { id: string }[]) {
  const openings = await db
    .selectFrom('adjustments')
    .select(['tenancy_id', 'amount'])
    .where('tenancy_id', '=', anyOf(idsOf(tenancies)))
    .where('kind', '=', 'opening_balance')
    .where('voided_on', 'is', null)
    .execute();

  return new Map(openings.map(({ tenancy_id, amount }) => [tenancy_id, amount]));
}
