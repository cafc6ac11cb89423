import type { ImportKind } from '#common/imports';
import { headerKey, type DataRange } from '#platform/formats/spreadsheets';
import type { Column } from './column.js';
import { namesOf } from './headers.js';
import type { FileColumn, Mapping } from './matching.js';
import { MEANINGS, PARTIES, partyKey, type Meaning, type Party } from './parties.js';
import { RENT_ROLL_COLUMNS } from './rent-roll.js';

/** A column that only the user can give to a party. A choice without a column leaves it out. */
export interface Question {
  header: string;
  choices: { party: Party; column?: Column }[];
}

interface Reading extends FileColumn, Partial<Meaning> {
  /** Its cells say which home a row is in. */
  isUnit: boolean;
}

const RENT_ROLL_NAMES = namesOf(RENT_ROLL_COLUMNS, 'rent-roll');
const UNIT_KEYS = /^property_(code|name|unit_number|street_address)$/;

function readHeader(
  kind: ImportKind,
  range: DataRange,
  mapping: Mapping,
  one: FileColumn,
): Reading {
  const key = headerKey(range.headers[one.index] ?? '');
  const chosen = mapping.get(one.header);
  const usual =
    (kind === 'rent-roll' && chosen ? chosen : RENT_ROLL_NAMES.get(key)?.column)?.key ?? '';
  const reading = { ...one, isUnit: UNIT_KEYS.test(usual) };

  if (chosen) {
    const meanings = [...MEANINGS.values()];
    const meant = meanings.find(
      ({ field, party }) => party && partyKey(kind, party, field) === chosen.key,
    );
    return { ...reading, ...meant };
  }
  // A room is let to a tenant, so its columns stand among theirs.
  const meaning = /^room_/.test(usual) ? { party: 'tenant' as const } : MEANINGS.get(key);
  return chosen === null ? reading : { ...reading, ...meaning };
}

/** A home has one landlord and one lease, so what differs between its rows is its tenants'. */
function differsWithinUnit({ rows }: DataRange, units: number[], index: number): boolean {
  let [unit, first] = ['', ''];

  return (
    units.length > 0 &&
    rows.some(({ cells }) => {
      const own = units.map((at) => cells[at] ?? '').join('');
      if (own && own !== unit) [unit, first] = [own, ''];

      const cell = String(cells[index] ?? '');
      if (!/[\p{L}\p{N}]/u.test(cell)) return false;
      first ||= cell;
      return cell !== first;
    })
  );
}

/** The party that has the columns on both sides of this one. */
function partyAround(readings: Reading[], one: Reading): Party | undefined {
  const known = readings.filter(({ party }) => party);
  const left = known.findLast(({ index }) => index < one.index)?.party;
  const right = known.find(({ index }) => index > one.index)?.party;
  return left === right ? left : undefined;
}

/**
 * In a file that has both a landlord and a tenant, a header such as Rent could be either's. It is settled
 * only where the file itself shows whose it is, and is otherwise a question.
 */
export function settleParties(
  kind: ImportKind,
  columns: Column[],
  range: DataRange,
  fileColumns: FileColumn[],
  mapping: Mapping,
): { settled: Mapping; questions: Question[]; notes: string[] } {
  const readings = fileColumns.map((one) => readHeader(kind, range, mapping, one));
  const columnOf = (party: Party, field = '') =>
    columns.find(({ key }) => key === partyKey(kind, party, field));
  const has = (party: Party, field?: string) =>
    readings.some((one) => one.party === party && one.field && (field ?? one.field) === one.field);

  const own = PARTIES.filter((party) => columnOf(party, 'name'));
  const fields = readings.flatMap(({ field }) => field ?? []);
  const hasBoth =
    PARTIES.every((party) => has(party) || (own.includes(party) && own.length === 1)) ||
    (own.length > 1 && new Set(fields).size < fields.length);
  const isFieldName = ({ header }: Reading) => columns.some(({ key }) => key === header);
  const open =
    hasBoth && own.length > 0
      ? readings.filter((one) => one.field && !one.party && !isFieldName(one))
      : [];

  const units = readings.filter(({ isUnit }) => isUnit).map(({ index }) => index);
  const evidence: ((one: Reading) => Party | undefined)[] = [
    ({ index }) => (differsWithinUnit(range, units, index) ? 'tenant' : undefined),
    ({ field }) => {
      const [lacking, other] = PARTIES.filter((party) => !has(party, field));
      const rivals = open.filter((one) => one.field === field && !one.party);
      return other || rivals.length > 1 ? undefined : lacking;
    },
    (one) => partyAround(readings, one),
  ];
  for (const find of evidence) {
    for (const one of open) one.party ??= find(one);
  }

  return {
    settled: new Map(
      open.map(({ header, party, field }) => [header, (party && columnOf(party, field)) ?? null]),
    ),
    notes: PARTIES.flatMap((party) => {
      const headers = open.filter((one) => one.party === party).map(({ header }) => `"${header}"`);
      return headers.length > 0 ? `Taken as the ${party}'s: ${headers.join(', ')}` : [];
    }),
    questions: open
      .filter(({ party, field }) => !party && own.some((one) => columnOf(one, field)))
      .map(({ header, field }) => ({
        header,
        choices: PARTIES.map((party) => ({ party, column: columnOf(party, field) })),
      })),
  };
}
