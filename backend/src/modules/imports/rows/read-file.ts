import { setImmediate } from 'node:timers/promises';
import { dayInSingapore } from '#common/calendar';
import type { Correction, ImportKind } from '#common/imports';
import { toCents, toDollars } from '#common/money';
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
import { fileColumnsIn, matchColumns, type FileColumn, type Mapping } from '../columns/matching.js';
import { PERSON_ROLES } from '../columns/people.js';
import { isUnitKey } from '../columns/rent-roll.js';
import { settleParties, type Question } from '../columns/settle-parties.js';
import { isShifted, SHIFTED_ROW_MESSAGE } from './cell-damage.js';
import { applyCorrections } from './corrections.js';
import type { Entry, RowMessage } from './entry.js';
import { tidyRentChanges } from './rent-changes.js';
import { fillDittoMarks, isUnitTotal, joinGroupHeadings } from './shorthands.js';
import { floorAndUnitCellsIn, withUnitsSplit } from './units.js';
import { readValue, type NumberReader } from './values.js';
import { monthsIn, saysRolling } from './wordings.js';

/** Yields to the event loop after this many rows, so that other requests are served. */
const ROWS_PER_YIELD = 500;

const NAME_KEYS = [
  ['name', 'contact_first_name', 'contact_last_name'] as const,
  ...PERSON_ROLES.map(
    (role) => [`${role}_name`, `${role}_first_name`, `${role}_last_name`] as const,
  ),
];

const TENANCY_PREFIXES: Partial<Record<ImportKind, string>> = {
  tenancies: '',
  'rent-roll': 'tenant_',
};

export interface ImportFile {
  range: DataRange;
  hasOtherSheets: boolean;
  fileColumns: FileColumn[];
  questions: Question[];
  /** What has been assumed about the file as a whole. */
  notes: string[];
  entries: Entry[];
  warnings: RowMessage[];
}

function entryOf(
  { number, cells }: Row,
  fileColumns: FileColumn[],
  keysInFile: Entry['keysInFile'],
  readNumber: NumberReader,
  /** What starts the keys of a tenancy's columns, in a file that has tenancies. */
  tenancyPrefix: string | undefined,
): Entry {
  const entry: Entry = { row: number, values: {}, keysInFile, errors: {} };
  const endsRolling = fileColumns.find(
    ({ index, column }) => column?.key === `${tenancyPrefix}end_date` && saysRolling(cells[index]),
  );

  let inMonths = false;

  for (const { index, column } of fileColumns) {
    if (!column || index === endsRolling?.index) continue;
    const months = column.key === `${tenancyPrefix}security_deposit` && monthsIn(cells[index]);
    if (months) {
      entry.values[`${tenancyPrefix}deposit_months`] ??= months;
      inMonths = true;
      continue;
    }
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
  if (endsRolling) markRolling(entry, `${tenancyPrefix}rolling`);
  if (inMonths) workOutDeposit(entry, `${tenancyPrefix}`);
  splitBirthDates(entry);
  keepForeignPostalCode(entry, cells, fileColumns);
  resolveNameColumns(entry);
  checkFloorsAgree(entry);
  return { ...entry, values: withNormalisedPhones(withUnitsSplit(entry.values)) };
}

function markRolling({ values, errors }: Entry, key: string): void {
  if (values[key] === false) errors[key] = 'Rolling is No, but the end date says that it is';
  values[key] = true;
}

function workOutDeposit({ values }: Entry, prefix: string): void {
  const [rent, months] = [values[`${prefix}monthly_rent`], values[`${prefix}deposit_months`]];
  if (typeof rent !== 'number') return;
  values[`${prefix}security_deposit`] = toDollars(Math.round(toCents(rent) * Number(months)));
}

/** A year of two digits may have been read as one to come. */
function splitBirthDates({ values }: Entry): void {
  for (const [key, date] of Object.entries(values)) {
    if (!key.endsWith('date_of_birth')) continue;

    const prefix = key.replace('date_of_birth', '') || 'contact_';
    const [year = 0, month, day] = String(date).split('-').map(Number);
    delete values[key];
    values[`${prefix}birth_day`] ??= day;
    values[`${prefix}birth_month`] ??= month;
    values[`${prefix}birth_year`] ??= String(date) > dayInSingapore() ? year - 100 : year;
  }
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

  if (resource === 'rent-roll') return isUnitTotal(cells, fileColumns) ? 'a total' : '';
  if (resource === 'charges') return textUnder('Not imported');
  if (resource === 'assets') return /^disposed/i.test(textUnder('Status')) ? 'disposed of' : '';
  return resource === 'tenancies' && /^cancell?ed$/i.test(textUnder('Status')) ? 'cancelled' : '';
}

/**
 * One rent that is merged over two rows may be meant for each of them, or for both together. In a rent
 * roll it is mostly a couple's, so there it is taken out of the second row.
 */
function settleMergedAmounts(
  resource: ImportKind,
  { number, cells, merged }: Row,
  fileColumns: FileColumn[],
): RowMessage[] {
  const isOnce = resource === 'rent-roll';
  const amounts = fileColumns.filter(
    ({ index, column }) =>
      column?.kind === 'money' && !isUnitKey(column.key) && merged?.includes(index) && cells[index],
  );
  for (const { index } of isOnce ? amounts : []) cells[index] = '';

  return amounts.map(({ header }) => ({
    row: number,
    key: '',
    message: `"${header}" is merged with the row above, and counts ${isOnce ? 'only there' : 'in full for each row'}`,
  }));
}

/** In a workbook, a sheet that is named after the resource is preferred. */
export async function readFile(
  content: Buffer,
  resource: ImportKind,
  columns: Column[],
  mapping: Mapping,
  corrections: Correction[],
): Promise<ImportFile> {
  const sheets = await readSheets(content);
  const named = sheets.filter(({ name }) => headerKey(name) === headerKey(resource));
  const names = namesOf(columns, resource);
  const mapped = new Set([...mapping.keys()].map(headerKey));

  const range = findDataRange(
    named.length > 0 ? named : sheets,
    (key) => names.has(key) || mapped.has(key),
  );
  if (resource === 'rent-roll') {
    joinGroupHeadings(range);
    fillDittoMarks(range);
  }
  applyCorrections(range, columns, corrections);
  const unmatched = fileColumnsIn(range);
  const { settled, ...parties } = settleParties(resource, columns, range, unmatched, mapping);
  const fileColumns = matchColumns(range, unmatched, names, new Map([...settled, ...mapping]));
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
    warnings.push(...settleMergedAmounts(resource, row, matched));

    const entry = entryOf(row, matched, keysInFile, readNumber, TENANCY_PREFIXES[resource]);
    if (isShifted(row, range, matched)) entry.errors[''] = SHIFTED_ROW_MESSAGE;
    if (entries.push(entry) % ROWS_PER_YIELD === 0) await setImmediate();
  }
  return { range, hasOtherSheets: sheets.length > 1, fileColumns, ...parties, entries, warnings };
}
