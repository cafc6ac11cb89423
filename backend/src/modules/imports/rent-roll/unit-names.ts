import { splitUnit } from '#common/units';
import { searchText } from '#platform/records';
import { isUnitKey } from '../columns/rent-roll.js';
import { textIn, type Cells } from '../rows/entry.js';
import { withUnitsSplit } from '../rows/units.js';
import type { Values } from '../rows/values.js';

/* How a rent roll says which home a row is in. */

/** Without a `#`, only two digits for the floor tell `08-12` from a street's number. */
const UNIT_IN_TEXT = /(?:unit\s*)?(#\s*B?\d\d?\s*[-–]\s*\d+[a-z]?|(?<=[\s,])\d\d[-–]\d\d+[a-z]?$)/i;
const POSTAL_CODE = /(?:^|[\s,]+)(?:singapore|s'pore|sg|s)?\s*\(?(\d{6})\)?$/i;
const PLAIN_UNIT = /^\d+[a-z]?$/i;

const tidy = (text: string) =>
  text
    .replace(/\(\s*\)/g, '')
    .replace(/\s*,\s*,/g, ',')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,–-]+|[\s,–-]+$/g, '') || undefined;

/** Takes `#08-12` and a postal code out of the unit's, the name's or the address's cell. */
export function withUnitNameSplit(given: Values): Values {
  const values = { ...given };

  for (const key of ['property_unit_number', 'property_name', 'property_street_address']) {
    const text = textIn({ values: given }, key);
    const isUnitCell = key === 'property_unit_number';
    if (!text || (isUnitCell && (PLAIN_UNIT.test(text) || splitUnit(text)))) continue;

    const [postal = '', postalCode] = POSTAL_CODE.exec(text) ?? [];
    const withoutPostal = text.slice(0, text.length - postal.length);
    const [found = '', unit] = UNIT_IN_TEXT.exec(withoutPostal) ?? [];
    const rest = tidy(withoutPostal.replace(found, found && ' '));

    values[key] = isUnitCell ? undefined : rest;
    values.property_unit_number ??= unit;
    values.property_postal_code ??= postalCode;
    // Beside a name, other words in the unit's cell are what tells this home from the next.
    if (isUnitCell && rest)
      values.property_name = joinNames(textIn({ values: given }, 'property_name'), rest);
    if (key === 'property_name' && values.property_name === undefined) delete values.property_name;
  }
  const filled = Object.entries(values).filter(([, value]) => value !== undefined);
  return withUnitsSplit(Object.fromEntries(filled));
}

/** A unit that heads its rooms on a row of its own may stand in any column. */
export function withUnitHeadingMoved(values: Values): Values {
  const [key = '', ...others] = Object.keys(values).filter((one) => !isUnitKey(one));
  const { [key]: text, ...rest } = values;
  const isAlone = others.length === 0 && /^(room_number|tenant_name)$/.test(key);
  const isHeading =
    isAlone && !namesUnit({ values }) && /#\s*B?\d\d?\s*[-–]\s*\d/i.test(String(text));
  return isHeading ? { ...rest, property_unit_number: text } : values;
}

const joinNames = (name: string | undefined, more: string) =>
  !name || plain(more).includes(plain(name)) ? more : `${name} ${more}`;

/** Only its letters and digits, in one case. */
export const plain = (text: unknown) =>
  typeof text === 'string' ? searchText(text).replace(/[^\p{L}\p{N}]/gu, '') : '';

type Place = Partial<Record<string, unknown>>;

/** Homes with different keys are different. Those with one key may be in different blocks. */
export function unitKeyOf({ property_name, property_floor_number, property_unit_number }: Place) {
  return [property_name, property_floor_number, property_unit_number].map(plain).join('|');
}

/** A condominium has the same unit numbers in each block, and each block has its own postal code. */
export function isSameBuilding(one: Place, other: Place): boolean {
  const given = [
    'property_code',
    'property_postal_code',
    'property_block_number',
    'property_street_address',
  ].find((key) => one[key] && other[key]);
  return !given || plain(one[given]) === plain(other[given]);
}

export const namesUnit = (cells: Cells) =>
  ['property_code', 'property_name', 'property_unit_number', 'property_street_address'].some(
    (key) => key in cells.values,
  );

const CODE_CHARACTERS = [...'123456789ABCDEFGHJKLMNPQRSTUVWXYZ'];

/** `Example Melody` gives EM1, and then EM2. Fewer of its letters are kept as those run out. */
export function* codesFor(name: string): Generator<string> {
  const words =
    searchText(name)
      .toUpperCase()
      .match(/[A-Z]+/g) ?? [];
  const letters = (
    words.length > 1 ? words.map((word) => word[0]).join('') : (words[0] ?? '')
  ).padEnd(2, 'P');

  function* endings(length: number): Generator<string> {
    for (const start of length > 1 ? endings(length - 1) : [''])
      for (const last of CODE_CHARACTERS) yield start + last;
  }
  for (const kept of [2, 1, 0])
    for (const ending of endings(3 - kept)) yield letters.slice(0, kept) + ending;
}
