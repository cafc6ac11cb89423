import { splitUnit } from '#common/units';

const padded = (unit: string) => unit.replace(/^\d[a-z]?$/i, '0$&');

/** Finds each value such as `#04-12` in a unit column, with the key of its floor column. */
export function floorAndUnitCellsIn(values: Record<string, unknown>) {
  return Object.entries(values).flatMap(([key, text]) => {
    const halves = key.endsWith('unit_number') && typeof text === 'string' && splitUnit(text);
    if (!halves) return [];

    const floorKey = key.replace(/unit_number$/, 'floor_number');
    const conflictsWithFloor = (values[floorKey] ?? halves.floor) !== halves.floor;
    return { key, floorKey, floor: halves.floor, unit: padded(halves.unit), conflictsWithFloor };
  });
}

/** Splits `#04-12` into floor and unit, unless the floor column has a different floor. */
export function withUnitsSplit<Values extends Record<string, unknown>>(values: Values): Values {
  return floorAndUnitCellsIn(values)
    .filter(({ conflictsWithFloor }) => !conflictsWithFloor)
    .reduce((all, one) => ({ ...all, [one.floorKey]: one.floor, [one.key]: one.unit }), values);
}
