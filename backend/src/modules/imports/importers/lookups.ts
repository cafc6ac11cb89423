import { sql } from 'kysely';
import { anyOf, type Db, type Work } from '../../../platform/index.js';
import { holdersOfNumbers } from '../../leasing/index.js';
import { identityOf, textIn, type Cells, type Entry } from '../rows/entry.js';
import type { RowCheck } from '../rows/row-check.js';

/** Whatever the letter case, as the unique indexes see it. */
export function isAnyOf(column: string, texts: string[]) {
  return sql<boolean>`lower(${sql.ref(column)}) = any(array(select lower(unnest(${texts}::text[]))))`;
}

/** Gives the live property that a row names by its code. */
export async function findProperties(db: Db, entries: Entry[]) {
  const codeIn = (cells: Cells) => textIn(cells, 'property_code');
  const codes = new Set(entries.flatMap((entry) => codeIn(entry) ?? []));
  const found = await db
    .selectFrom('properties')
    .selectAll()
    .where(isAnyOf('property_code', [...codes]))
    .where('system_deleted_at', 'is', null)
    .execute();

  const byCode = new Map(found.map((property) => [identityOf(property.property_code), property]));
  return { all: found, of: (cells: Cells) => byCode.get(identityOf(codeIn(cells))) };
}

/** Gives the live property and room that a row names by a code and a number. */
export async function findPlaces(work: Work, entries: Entry[]) {
  const properties = await findProperties(work.db, entries);
  const numberIn = (cells: Cells) => textIn(cells, 'room_number');
  const places = entries.flatMap((entry) => {
    const [property_id, room_number] = [properties.of(entry)?.id, numberIn(entry)];
    return property_id && room_number ? { property_id, room_number } : [];
  });

  const holders = (await holdersOfNumbers(work, places)).flatMap((holder) => holder ?? []);
  const rooms = await work.db
    .selectFrom('rooms')
    .selectAll()
    .where('id', '=', anyOf(idsOf(holders)))
    .execute();

  const byPlace = new Map(
    rooms.map((room) => [identityOf(room.property_id, room.room_number), room]),
  );
  return {
    properties: properties.all,
    rooms,
    of(cells: Cells) {
      const property = properties.of(cells);
      return { property, room: byPlace.get(identityOf(property?.id, numberIn(cells))) };
    },
  };
}

export function refuseProperty(check: RowCheck): void {
  const code = textIn(check, 'property_code');
  const message = code ? `No property has the code "${code}"` : 'Property code is required';
  check.refuse('property_code', message);
}

export const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);

/** In dollars, by the id of each of these tenancies that has one. */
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
