import { splitUnit } from '../../../../../common/units.js';

const padded = (unit: string) => unit.replace(/^\d[a-z]?$/i, '0$&');

/** Each `#04-12` in a unit's column, with the key of its floor's. */
export function wholeUnitsIn(values: Record<string, unknown>) {
  return Object.entries(values).flatMap(([key, text]) => {
    const halves = key.endsWith('unit_number') && typeof text === 'string' && splitUnit(text);
    if (!halves) return [];

    const floorKey = key.replace(/unit_number$/, 'floor_number');
    const isAtOdds = (values[floorKey] ?? halves.floor) !== halves.floor;
    return { key, floorKey, floor: halves.floor, unit: padded(halves.unit), isAtOdds };
  });
}

/** One that is at odds with the floor beside it stays as it is. */
export function withUnitsSplit<Values extends Record<string, unknown>>(values: Values): Values {
  return wholeUnitsIn(values)
    .filter(({ isAtOdds }) => !isAtOdds)
    .reduce((all, one) => ({ ...all, [one.floorKey]: one.floor, [one.key]: one.unit }), values);
}
