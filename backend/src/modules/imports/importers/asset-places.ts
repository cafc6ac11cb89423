import { groupBy } from '#common/group-by';
import type { UnitOfWork } from '#platform/eventing';
import { hasNoValue } from '#platform/formats/spreadsheets';
import { caselessKey, textIn, type Cells, type Entry } from '../rows/entry.js';
import { findPlaces, isAnyOf } from '../rows/lookups.js';

export interface AssetPlace {
  property_id: string | null;
  room_id: string | null;
}

interface Located {
  place?: AssetPlace;
  /** Why there is no place, by column key. */
  errors?: Record<string, string>;
  warning?: string;
}

const STORE = /^(the |in )?(store|storage|store ?room|warehouse)$/i;
const COMMON_AREA = /^(common|shared)([ _-]?areas?)?$/i;

function filled(cells: Cells, key: string): string | undefined {
  const text = textIn(cells, key);
  return hasNoValue(text) ? undefined : text;
}

/** The same for all rows that may be of one room, of a common area or of the store. */
export function roomKeyOf(cells: Cells): string {
  const room = filled(cells, 'room_number') ?? '';
  return STORE.test(room) || COMMON_AREA.test(room) ? '' : caselessKey(room);
}

/** Returns a function that gives the codes which a row's property may have. A code wins over a name. */
async function findCodes({ db }: UnitOfWork, entries: Entry[]) {
  const texts = [...new Set(entries.flatMap((entry) => filled(entry, 'property_code') ?? []))];
  const found = await db
    .selectFrom('properties')
    .select(['property_code', 'property_name'])
    .where((is) => is.or([isAnyOf('property_code', texts), isAnyOf('property_name', texts)]))
    .where('system_deleted_at', 'is', null)
    .orderBy('property_code')
    .execute();

  const byCode = groupBy(found, (one) => caselessKey(one.property_code));
  const byName = groupBy(found, (one) => caselessKey(one.property_name));
  return (cells: Cells) => {
    const key = caselessKey(filled(cells, 'property_code'));
    return (byCode.get(key) ?? byName.get(key) ?? []).map((one) => one.property_code);
  };
}

function withoutProperty(property?: string, room?: string): Located {
  if (property && !STORE.test(property)) {
    return { errors: { property_code: `No property has the code or the name "${property}"` } };
  }
  if (room && !STORE.test(room)) {
    return { errors: { property_code: `Property is required for "${room}"` } };
  }
  return {
    place: { property_id: null, room_id: null },
    warning: (property ?? room) ? undefined : 'no property is given, so it goes in the store',
  };
}

/** Returns a function that says where a row's asset is. A real room wins over the words for others. */
export async function findAssetPlaces(work: UnitOfWork, entries: Entry[]) {
  const codesOf = await findCodes(work, entries);
  const withCode = <Row extends Cells>(row: Row): Row => ({
    ...row,
    values: { ...row.values, property_code: codesOf(row)[0] },
  });
  const places = await findPlaces(work, entries.map(withCode));

  return (cells: Cells): Located => {
    const [name, number] = [filled(cells, 'property_code'), filled(cells, 'room_number')];
    const codes = codesOf(cells);
    if (codes.length > 1) {
      const message = `${codes.length} properties are called "${name}". Give one of their codes: ${codes.join(', ')}`;
      return { errors: { property_code: message } };
    }

    const { property, room } = places.of(withCode(cells));
    if (!property) return withoutProperty(name, number);

    const place = { property_id: property.id, room_id: room?.id ?? null };
    if (room || !number || COMMON_AREA.test(number)) return { place };
    if (STORE.test(number)) {
      const warning = `"${number}" at a property counts as its common area. For your own store, leave the property empty`;
      return { place, warning };
    }
    const message = `${property.property_code} has no room "${number}". For a shared space, write "Common area"`;
    return { errors: { room_number: message } };
  };
}
