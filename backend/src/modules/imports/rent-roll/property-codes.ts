import { groupBy } from '#common/group-by';
import { InvalidInput } from '#platform/errors';
import type { Db } from '#platform/storage';
import { textIn, type Entry } from '../rows/entry.js';
import { findProperties, isAnyOf } from '../rows/lookups.js';
import { unitOf } from './summary.js';
import { codesFor, isSameBuilding, unitKeyOf } from './unit-names.js';

const liveProperties = (db: Db) =>
  db.selectFrom('properties').where('system_deleted_at', 'is', null);
const unitsIn = (entries: Entry[]) => new Map(entries.map((entry) => [unitOf(entry), entry]));

/** The property that each unit in these rows is already, by its code or else by its name and number. */
export async function findUnits(db: Db, entries: Entry[]) {
  const units = unitsIn(entries);
  const names = [...units.values()].flatMap((entry) => textIn(entry, 'property_name') ?? []);
  const namesakes = await liveProperties(db)
    .selectAll()
    .where(isAnyOf('property_name', names))
    .orderBy('number')
    .execute();
  const byKey = groupBy(namesakes, (property) => unitKeyOf({ ...property }));
  const byCode = await findProperties(db, [...units.values()]);

  const propertyOf = (entry: Entry) =>
    entry.values.property_code
      ? byCode.of(entry)
      : byKey.get(unitKeyOf(entry.values))?.find((one) => isSameBuilding({ ...one }, entry.values));
  return new Map([...units].map(([unit, entry]) => [unit, propertyOf(entry)]));
}

/** The code of each unit in these rows: the row's own, that of the property which it is, or a free one. */
export async function propertyCodesFor(db: Db, entries: Entry[]): Promise<Map<string, string>> {
  const properties = await findUnits(db, entries);
  const stored = await liveProperties(db).select('property_code').execute();
  const given = entries.flatMap((entry) => textIn(entry, 'property_code') ?? []);
  const taken = new Set(
    [...stored.map((one) => one.property_code), ...given].map((code) => code.toUpperCase()),
  );

  function codeOf(entry: Entry): string {
    const known = textIn(entry, 'property_code') ?? properties.get(unitOf(entry))?.property_code;
    if (known) return known;

    for (const code of codesFor(textIn(entry, 'property_name') ?? '')) {
      if (taken.has(code)) continue;
      taken.add(code);
      return code;
    }
    throw new InvalidInput({ file: 'Every property code is taken' });
  }
  return new Map([...unitsIn(entries)].map(([unit, entry]) => [unit, codeOf(entry)]));
}
