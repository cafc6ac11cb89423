import { setImmediate } from 'node:timers/promises';
import {
  CellError,
  findDataRange,
  headerKey,
  numberReader,
  readSheets,
  type DataRange,
  type Row,
} from '#platform/formats/spreadsheets';
import { withNormalisedPhones } from '#modules/people';
import type { Column } from '../columns/column.js';
import { namesOf } from '../columns/headers.js';
import { matchColumns, type FileColumn, type Mapping } from '../columns/matching.js';
import { PERSON_ROLES } from '../columns/people.js';
import { isShifted, SHIFTED_ROW_MESSAGE } from './cell-damage.js';
import type { Entry, RowMessage } from './entry.js';
import { tidyRentChanges } from './rent-changes.js';
import { floorAndUnitCellsIn, withUnitsSplit } from './units.js';
import { readValue, type NumberReader } from './values.js';
import { saysRolling } from './wordings.js';

/** Yields to the event loop after this many rows, so that other requests are served. */
const ROWS_PER_YIELD = 500;

const NAME_KEYS = [
  ['name', 'contact_first_name', 'contact_last_name'] as const,
  ...PERSON_ROLES.map(
    (role) => [`${role}_name`, `${role}_first_name`, `${role}_last_name`] as const,
  ),
];

export interface ImportFile {
  range: DataRange;
  hasOtherSheets: boolean;
  fileColumns: FileColumn[];
  entries: Entry[];
  warnings: RowMessage[];
}

function entryOf(
  { number, cells }: Row,
  fileColumns: FileColumn[],
  keysInFile: Entry['keysInFile'],
  readNumber: NumberReader,
  mayRoll: boolean,
): Entry {
  const entry: Entry = { row: number, values: {}, keysInFile, errors: {} };
  const endsRolling = fileColumns.find(
    ({ index, column }) => column?.key === 'end_date' && mayRoll && saysRolling(cells[index]),
  );

  for (const { index, column } of fileColumns) {
    if (!column || index === endsRolling?.index) continue;
    try {
      const value = readValue(column, cells[index], readNumber);
      if (value === undefined) continue;
      entry.values[column.key] =
        column.key === 'rent_changes' ? tidyRentChanges(String(value)) : value;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      entry.errors[column.key] = error.message;
    }
  }
  if (endsRolling) markRolling(entry);
  keepForeignPostalCode(entry, cells, fileColumns);
  resolveNameColumns(entry);
  checkFloorsAgree(entry);
  return { ...entry, values: withNormalisedPhones(withUnitsSplit(entry.values)) };
}

function markRolling({ values, errors }: Entry): void {
  if (values.rolling === false) errors.rolling = 'Rolling is No, but the end date says that it is';
  values.rolling = true;
}

function checkFloorsAgree({ values, errors }: Entry): void {
  for (const { key, floorKey, floor, conflictsWithFloor } of floorAndUnitCellsIn(values)) {
    if (!conflictsWithFloor) continue;
    errors[key] =
      `"${values[key]}" is on floor ${floor}, but the floor is given as "${values[floorKey]}"`;
  }
}

/** A first name overrides a full name. A name with only a last name beside it is the first name. */
function resolveNameColumns({ values }: Entry): void {
  for (const [full, first, last] of NAME_KEYS) {
    const name = values[full];
    if (name === undefined || !(values[first] ?? values[last])) continue;

    // A name that contains the last name is a full name.
    const hasLast = ` ${name} `.toLowerCase().includes(` ${values[last]} `.toLowerCase());
    if (!values[first] && hasLast) {
      delete values[last];
    } else {
      values[first] ??= name;
      delete values[full];
    }
  }
}

/** Five digits are a whole postal code in many other countries. */
function keepForeignPostalCode(
  { values }: Entry,
  cells: Row['cells'],
  fileColumns: FileColumn[],
): void {
  const isAbroad = !/^(singapore|sgp?)$/i.test(String(values.billing_country ?? 'Singapore'));
  const fileColumn =
    isAbroad && fileColumns.find(({ column }) => column?.key === 'billing_postal_code');
  if (fileColumn && values.billing_postal_code)
    values.billing_postal_code = String(cells[fileColumn.index]);
}

/** An export also lists cancelled tenancies, disposed assets, and charges that must not be billed again. */
function reasonToLeaveOut(resource: string, { cells }: Row, fileColumns: FileColumn[]) {
  const textUnder = (name: string) => {
    const found = fileColumns.find(
      ({ header, column }) => !column && headerKey(header) === headerKey(name),
    );
    return found ? String(cells[found.index] ?? '').trim() : '';
  };

  if (resource === 'charges') return textUnder('Not imported');
  if (resource === 'assets') return /^disposed/i.test(textUnder('Status')) ? 'disposed of' : '';
  return resource === 'tenancies' && /^cancell?ed$/i.test(textUnder('Status')) ? 'cancelled' : '';
}

/** One rent that is merged over two rooms may be meant for each of them, or for both together. */
function mergedCellWarnings(
  { number, cells, merged }: Row,
  fileColumns: FileColumn[],
): RowMessage[] {
  return fileColumns
    .filter(
      ({ index, column }) => column?.kind === 'money' && merged?.includes(index) && cells[index],
    )
    .map(({ header }) => ({
      row: number,
      key: '',
      message: `"${header}" is merged with the row above, and counts in full for each row`,
    }));
}

/** In a workbook, a sheet that is named after the resource is preferred. */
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

  const range = findDataRange(
    named.length > 0 ? named : sheets,
    (key) => names.has(key) || mapped.has(key),
  );
  const fileColumns = matchColumns(range, names, mapping);
  const numeric = fileColumns.filter(({ column }) =>
    ['money', 'number'].includes(column?.kind ?? ''),
  );
  const readNumber = numberReader(
    range.rows.flatMap(({ cells }) => numeric.map(({ index }) => cells[index])),
  );
  const matched = fileColumns.filter(({ column }) => column);
  const keysInFile = new Set(matched.flatMap(({ column }) => column?.key ?? []));

  const entries: Entry[] = [];
  const warnings: RowMessage[] = [];
  for (const row of range.rows) {
    const reason = reasonToLeaveOut(resource, row, fileColumns);
    if (reason) {
      warnings.push({ row: row.number, key: '', message: `left out as ${reason}` });
      continue;
    }
    warnings.push(...mergedCellWarnings(row, matched));

    const entry = entryOf(row, matched, keysInFile, readNumber, resource === 'tenancies');
    if (isShifted(row, range, matched)) entry.errors[''] = SHIFTED_ROW_MESSAGE;
    if (entries.push(entry) % ROWS_PER_YIELD === 0) await setImmediate();
  }
  return { range, hasOtherSheets: sheets.length > 1, fileColumns, entries, warnings };
}
