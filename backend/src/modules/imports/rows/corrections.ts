import { MAX_CORRECTIONS, type Correction } from '#common/imports';
import { InvalidInput } from '#platform/errors';
import { headerKey, type DataRange } from '#platform/formats/spreadsheets';
import { Integer, Notes, parseInput, Text } from '#platform/records';
import type { Column } from '../columns/column.js';
import { fileColumnsIn, parseJson, type FileColumn } from '../columns/matching.js';
import type { Entry } from './entry.js';
import { choicesOf } from './values.js';

class CorrectionFields implements Correction {
  @Text('Column', { required: true, max: 1000 }) column!: string;
  @Integer('Row', { min: 1, max: 10_000_000 }) row?: number | null;
  @Notes('From') from?: string | null;
  @Notes('Value') value?: string | null;
}

const invalid = (corrections: string) => new InvalidInput({ corrections });

export function parseCorrections(text: string | undefined): Correction[] {
  const given = text ? parseJson(text) : [];
  if (!Array.isArray(given) || given.length > MAX_CORRECTIONS) {
    throw invalid(`The corrections must be a JSON array of at most ${MAX_CORRECTIONS}`);
  }
  return given.map((one) => parseInput(CorrectionFields, one));
}

export function parseRowNumbers(text = ''): Set<number> {
  if (!/^(\d+(,\d+)*)?$/.test(text)) {
    throw new InvalidInput({ leave_out: 'leave_out must be row numbers, like 4,17' });
  }
  return new Set(text.split(',').map(Number));
}

/** Changes the range's cells. A correction of one cell goes before one of a whole column. */
export function applyCorrections(range: DataRange, columns: Column[], corrections: Correction[]) {
  if (corrections.length === 0) return;

  const indexes = new Map(fileColumnsIn(range).map(({ header, index }) => [header, index]));
  const rows = new Map(range.rows.map((row) => [row.number, row]));

  function indexOf(column: string): number {
    const known = indexes.get(column);
    if (known !== undefined) return known;
    if (!columns.some(({ key }) => key === column))
      throw invalid(`The file has no column "${column}"`);

    const added = Math.max(range.headerWidth ?? 0, ...[...indexes.values()].map((at) => at + 1));
    range.headers[added] = column;
    indexes.set(column, added);
    return added;
  }

  const replacements = new Map<number, Map<string, string>>();
  for (const { column, from, value } of corrections.filter(({ row }) => !row)) {
    const index = indexOf(column);
    const byText = replacements.get(index) ?? new Map<string, string>();
    replacements.set(index, byText.set(textKey(from), value ?? ''));
  }
  for (const [index, byText] of replacements) {
    for (const { cells } of range.rows) {
      const replacement = byText.get(textKey(cells[index]));
      if (replacement !== undefined) cells[index] = replacement;
    }
  }

  for (const { column, row, value } of corrections.filter(({ row }) => row)) {
    const corrected = rows.get(row ?? 0);
    if (!corrected) throw invalid(`The file has no row ${row}`);
    corrected.cells[indexOf(column)] = value ?? '';
    corrected.merged = corrected.merged?.filter((index) => index !== indexOf(column));
  }
}

const textKey = (cell: string | number | null | undefined) =>
  headerKey(cell ?? '') || String(cell ?? '');

export interface UnknownValue {
  column: string;
  value: string;
  rows: number;
  choices: string[];
}

/** More than these are no options at all, but the sign of a column that is matched wrongly. */
const MAX_UNKNOWN_VALUES = 20;

/** The texts in columns of options that are none of those options. */
export function unknownValuesIn(entries: Entry[], fileColumns: FileColumn[]): UnknownValue[] {
  return fileColumns.flatMap(({ header, column }) => {
    const choices = column && choicesOf(column);
    if (!choices) return [];

    const found = new Map<string, UnknownValue>();
    for (const { values } of entries) {
      const value = values[column.key];
      if (typeof value !== 'string' || choices.includes(value)) continue;

      const unknown = found.get(textKey(value)) ?? { column: header, value, rows: 0, choices };
      found.set(textKey(value), { ...unknown, rows: unknown.rows + 1 });
    }
    return [...found.values()].slice(0, MAX_UNKNOWN_VALUES);
  });
}
