import { setImmediate } from 'node:timers/promises';
import {
  CellError,
  findTable,
  headerKey,
  numberReader,
  readSheets,
  type Row,
  type Table,
} from '../../../platform/index.js';
import { withPhonesMended } from '../../people/index.js';
import type { Column } from '../columns/column.js';
import { namesOf } from '../columns/headers.js';
import { matchColumns, type Mapping, type Source } from '../columns/matching.js';
import { PARTS } from '../columns/people.js';
import type { Remark } from '../take-page.js';
import type { Entry } from './entry.js';
import { isShifted, SHIFTED } from './mishaps.js';
import { wholeUnitsIn, withUnitsSplit } from './units.js';
import { readValue, type NumberReader } from './values.js';

/** Other requests get a turn after this many rows. */
const ROWS_AT_A_TIME = 500;

const NAME_KEYS = [
  ['name', 'contact_first_name', 'contact_last_name'] as const,
  ...PARTS.map((part) => [`${part}_name`, `${part}_first_name`, `${part}_last_name`] as const),
];

export interface ImportFile {
  table: Table;
  hasOtherSheets: boolean;
  sources: Source[];
  entries: Entry[];
  warnings: Remark[];
}

function entryOf(
  { number, cells }: Row,
  sources: Source[],
  keysInFile: Entry['keysInFile'],
  readNumber: NumberReader,
): Entry {
  const entry: Entry = { row: number, values: {}, keysInFile, faults: {} };

  for (const { index, column } of sources) {
    if (!column) continue;
    try {
      const value = readValue(column, cells[index], readNumber);
      if (value !== undefined) entry.values[column.key] = value;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      entry.faults[column.key] = error.message;
    }
  }
  keepForeignPostalCode(entry, cells, sources);
  settleNames(entry);
  refuseOtherFloors(entry);
  return { ...entry, values: withPhonesMended(withUnitsSplit(entry.values)) };
}

function refuseOtherFloors({ values, faults }: Entry): void {
  for (const { key, floorKey, floor, isAtOdds } of wholeUnitsIn(values)) {
    if (!isAtOdds) continue;
    faults[key] =
      `"${values[key]}" is on floor ${floor}, but the floor is given as "${values[floorKey]}"`;
  }
}

/** A first name goes before a full name, and a name beside only a last name is the first. */
function settleNames({ values }: Entry): void {
  for (const [whole, first, last] of NAME_KEYS) {
    const name = values[whole];
    if (name === undefined || !(values[first] ?? values[last])) continue;

    // One that has the last name in it is the full name after all.
    const hasLast = ` ${name} `.toLowerCase().includes(` ${values[last]} `.toLowerCase());
    if (!values[first] && hasLast) {
      delete values[last];
    } else {
      values[first] ??= name;
      delete values[whole];
    }
  }
}

/** Five digits are a whole postal code in many other countries. */
function keepForeignPostalCode({ values }: Entry, cells: Row['cells'], sources: Source[]): void {
  const isAbroad = !/^(singapore|sgp?)$/i.test(String(values.billing_country ?? 'Singapore'));
  const source = isAbroad && sources.find(({ column }) => column?.key === 'billing_postal_code');
  if (source && values.billing_postal_code)
    values.billing_postal_code = String(cells[source.index]);
}

/** An export lists cancelled tenancies too, which would otherwise be let and billed again. */
function isCancelled({ cells }: Row, sources: Source[]): boolean {
  const status = sources.find(({ header, column }) => !column && headerKey(header) === 'status');
  return status !== undefined && /^cancell?ed$/i.test(String(cells[status.index]).trim());
}

/** One rent that is merged over two rooms may be meant for each of them, or for both together. */
function warningsOfMerged({ number, cells, merged }: Row, sources: Source[]): Remark[] {
  return sources
    .filter(
      ({ index, column }) => column?.kind === 'money' && merged?.includes(index) && cells[index],
    )
    .map(({ header }) => ({
      row: number,
      key: '',
      message: `"${header}" is merged with the row above, and counts in full for each row`,
    }));
}

/** In a workbook, a sheet that is named after what is imported goes before any other. */
export async function readFile(
  content: Buffer,
  resource: string,
  columns: Column[],
  mapping: Mapping,
): Promise<ImportFile> {
  const sheets = await readSheets(content);
  const named = sheets.filter(({ name }) => headerKey(name) === resource);
  const names = namesOf(columns);
  const mapped = new Set([...mapping.keys()].map(headerKey));

  const table = findTable(
    named.length > 0 ? named : sheets,
    (key) => names.has(key) || mapped.has(key),
  );
  const sources = matchColumns(table, names, mapping);
  const numeric = sources.filter(({ column }) => ['money', 'number'].includes(column?.kind ?? ''));
  const readNumber = numberReader(
    table.rows.flatMap(({ cells }) => numeric.map(({ index }) => cells[index])),
  );
  const matched = sources.filter(({ column }) => column);
  const keysInFile = new Set(matched.flatMap(({ column }) => column?.key ?? []));

  const entries: Entry[] = [];
  const warnings: Remark[] = [];
  for (const row of table.rows) {
    if (resource === 'tenancies' && isCancelled(row, sources)) {
      warnings.push({ row: row.number, key: '', message: 'left out as cancelled' });
      continue;
    }
    warnings.push(...warningsOfMerged(row, matched));

    const entry = entryOf(row, matched, keysInFile, readNumber);
    if (isShifted(row, table, matched)) entry.faults[''] = SHIFTED;
    if (entries.push(entry) % ROWS_AT_A_TIME === 0) await setImmediate();
  }
  return { table, hasOtherSheets: sheets.length > 1, sources, entries, warnings };
}
