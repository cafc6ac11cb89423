import { isUnitKey } from '../columns/rent-roll.js';
import type { Column } from '../columns/column.js';
import type { Entry } from '../rows/entry.js';
import { describe, isSame, type Values } from '../rows/values.js';
import {
  isSameBuilding,
  namesUnit,
  unitKeyOf,
  withUnitHeadingMoved,
  withUnitNameSplit,
} from './unit-names.js';

/** A home, as all of its rows describe it. */
export interface Unit {
  row: number;
  values: Values;
  errors: Entry['errors'];
  /** The row that gave each value. */
  sourceRows: Record<string, number>;
  /** Its rows, with only their own cells. */
  rows: Entry[];
}

/** What a building's units share, and a sheet may give only for the first of them. */
const BUILDING_KEYS = [
  'property_name',
  'property_street_address',
  'property_postal_code',
  'property_block_number',
  'property_type',
];

function partition<Value>(all: Partial<Record<string, Value>>) {
  const entries = Object.entries(all) as [string, Value][];
  const pick = (ofUnit: boolean) =>
    Object.fromEntries(entries.filter(([key]) => isUnitKey(key) === ofUnit));
  return [pick(true), pick(false)] as const;
}

/** The unit's cells of a row that names one, with what follows from the unit above or from its address. */
function completed(values: Values, above: Unit | undefined): Values {
  const hasName = 'property_name' in values;
  const isInBuildingAbove =
    above && !hasName && 'property_unit_number' in values && isSameBuilding(values, above.values);
  const building = isInBuildingAbove ? BUILDING_KEYS.filter((key) => key in above.values) : [];
  const all = {
    ...Object.fromEntries(building.map((key) => [key, above?.values[key]])),
    ...values,
  };

  const name = all.property_name ?? all.property_street_address;
  return name === undefined ? all : { ...all, property_name: name };
}

/** Any row of a unit may give a value, but no two may differ. */
function addCells(unit: Unit, row: Entry, values: Values, columns: Map<string, Column>): void {
  for (const [key, value] of Object.entries(values)) {
    const [column, earlier] = [columns.get(key), unit.values[key]];
    if (value === undefined) continue;

    if (earlier === undefined) [unit.values[key], unit.sourceRows[key]] = [value, row.row];
    else if (column && key !== 'property_name' && !isSame(column, value, earlier)) {
      const [here, there] = [describe(column, value), describe(column, earlier)];
      row.errors[key] =
        `${column.label} is ${here} here, but ${there} in row ${unit.sourceRows[key]}, for the same unit`;
    }
  }
}

/** Groups the rows by home. A row that names none is in the home above it. */
export function groupIntoUnits(entries: Entry[], columns: Map<string, Column>): Unit[] {
  const units: Unit[] = [];
  const byKey = new Map<string, Unit[]>();
  let current: Unit | undefined;

  for (const entry of entries) {
    const [given, own] = partition(withUnitNameSplit(withUnitHeadingMoved(entry.values)));
    const [unitErrors, ownErrors] = partition(entry.errors);
    // A cell that cannot be read may be what starts a new unit.
    const isDamaged = namesUnit({ values: unitErrors });
    const startsUnit = namesUnit({ values: given }) || isDamaged || !current;
    const values = startsUnit ? completed(given, current) : given;

    if (startsUnit) {
      const key = String(values.property_code ?? unitKeyOf(values)).toLowerCase();
      const alike = isDamaged ? [] : (byKey.get(key) ?? []);
      current = alike.find((unit) => isSameBuilding(unit.values, values));
      if (!current) {
        current = { row: entry.row, values: {}, errors: {}, sourceRows: {}, rows: [] };
        units.push(current);
        byKey.set(key, [...alike, current]);
      }
    }
    const unit = current as Unit;
    const row = { ...entry, values: own, errors: ownErrors };
    addCells(unit, row, values, columns);
    for (const [key, message] of Object.entries(unitErrors)) {
      if (key in unit.values || key in unit.errors) row.errors[key] = message;
      else [unit.errors[key], unit.sourceRows[key]] = [message, entry.row];
    }
    unit.rows.push(row);
  }
  return units;
}
