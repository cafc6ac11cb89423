import type { UnitOfWork } from '#platform/eventing';
import { addComment, CreateComment } from '#modules/comments';
import { COLUMNS } from '../columns/index.js';
import type { Party } from '../columns/parties.js';
import type { Importer, ProcessRow } from '../importers/importer.js';
import { propertyImporter } from '../importers/properties.js';
import { roomImporter } from '../importers/rooms.js';
import { tenancyImporter } from '../importers/tenancies.js';
import type { NewPeople } from '../people/contact-resolver.js';
import { caselessKey, textIn, type Entry } from '../rows/entry.js';
import { PLACEHOLDER_ID, RowCheck } from '../rows/row-check.js';
import type { Values } from '../rows/values.js';
import { hasTenant } from './arrange.js';
import { reviewRentRoll } from './doubts.js';
import { propertyCodesFor } from './property-codes.js';
import { unitOf } from './summary.js';

/* A rent roll's row is a row of properties, one of rooms and one of tenancies, which their own importers decide. */

const IN_RENT_ROLL = new Set(COLUMNS['rent-roll'].map(({ key }) => key));

/** Keeps a part from being created while its row has another error. */
const BLOCKED = 'blocked';

/** One of the three importers, with the keys that its columns have in a rent roll. */
function partFor(kind: 'properties' | 'rooms' | 'tenancies', importer: Importer, party?: Party) {
  const columns = new Map(COLUMNS[kind].map((column) => [column.key, column]));
  const filled = [...columns.keys()].filter((key) => !key.startsWith('co_'));
  const partKeys = new Map(filled.map((key) => [ownKey(key), key]));

  function ownKey(key: string): string {
    // A rent roll names people by one cell, where the other files also have an email and a list.
    if (/^(co_\w+_emails|(landlord|tenant)(s|_id))$/.test(key)) return `${party}_name`;
    const isTerm = party && !/^(property|specs|room|landlord|tenant|opening)_/.test(key);
    return isTerm ? `${party}_${key}` : key;
  }
  const pick = (values: Values = {}) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([own, value]) => {
        const key = partKeys.get(own);
        return key && value !== undefined ? [[key, value]] : [];
      }),
    );

  async function prepare(
    work: UnitOfWork,
    rows: Entry[],
    codes: Map<string, string>,
    newPeople: NewPeople,
  ) {
    const entries = new Map(
      rows.map((row) => {
        const values = { ...pick(row.values), property_code: codes.get(unitOf(row)) };
        const { partners } = row;
        return [
          row,
          {
            row: row.row,
            values,
            defaults: pick(row.defaults),
            partners,
            keysInFile: new Set<string>(),
            errors: {},
          },
        ];
      }),
    );
    const processRow: ProcessRow = await importer.prepare(work, [...entries.values()], newPeople);

    /** Returns the id of the record that it creates, if it does. */
    return async (check: RowCheck, parentId?: string) => {
      const entry = entries.get(check.entry);
      if (!entry) return undefined;

      const errors: Entry['errors'] = check.isValid ? {} : { [BLOCKED]: '' };
      const part = new RowCheck(
        { ...entry, errors, parentId: parentId ?? (check.isValid ? undefined : PLACEHOLDER_ID) },
        columns,
      );
      const id = await part.attempt(processRow);

      for (const [key, message] of Object.entries(part.errors)) {
        const isNameless = key === `${party}_email` && !(key in entry.values);
        const own = isNameless ? `${party}_name` : ownKey(key);
        const isEndless = own === 'tenant_end_date' && !(key in entry.values);
        const advised = isEndless ? `${message}. Write "monthly" if there is none` : message;
        if (key !== BLOCKED)
          check.addError(
            IN_RENT_ROLL.has(own) ? own : '',
            isNameless ? `The ${party}'s name is required` : advised,
          );
      }
      for (const warning of part.warnings) check.warnings.add(warning);
      return id;
    };
  }
  return { prepare };
}

const PROPERTY = partFor('properties', propertyImporter, 'landlord');
const ROOM = partFor('rooms', roomImporter);
const TENANCY = partFor('tenancies', tenancyImporter, 'tenant');

const hasRoom = ({ defaults }: Entry) => defaults?.room_type !== undefined;

async function addRemarks(
  work: UnitOfWork,
  check: RowCheck,
  entity_type: string,
  entity_id: string,
) {
  const text = textIn(check, 'remarks');
  const comment =
    text && check.parse(CreateComment, { entity_type, entity_id, text }, () => 'remarks');
  if (comment) await addComment(work, comment);
}

export const rentRollImporter: Importer = {
  rowEvent: 'RoomCreated',
  rowWeight: 5,
  scopeOf: unitOf,
  review: reviewRentRoll,

  async prepare(work, entries, newPeople) {
    const codes = await propertyCodesFor(work.db, entries);
    const addProperty = await PROPERTY.prepare(work, entries, codes, newPeople);
    const addRoom = await ROOM.prepare(work, entries.filter(hasRoom), codes, newPeople);
    const addTenancy = await TENANCY.prepare(work, entries.filter(hasTenant), codes, newPeople);

    /** The ids of what the page's valid rows have created, which the tables do not show yet. */
    const created = new Map<string, string | undefined>();

    return async (check) => {
      const unit = unitOf(check.entry);
      const place = caselessKey(unit, textIn(check, 'room_number'));

      const newProperty = created.get(unit) ? undefined : await addProperty(check);
      const propertyId = newProperty ?? created.get(unit);
      const newRoom = created.get(place) ? undefined : await addRoom(check, propertyId);
      const roomId = newRoom ?? created.get(place);
      const newTenancy = await addTenancy(check, roomId);

      if (check.isValid && newTenancy) await addRemarks(work, check, 'tenancy', newTenancy);
      else if (check.isValid && newRoom) await addRemarks(work, check, 'room', newRoom);
      if (check.isValid) created.set(unit, propertyId).set(place, roomId);
      return newProperty ?? newTenancy ?? newRoom;
    };
  },
};
