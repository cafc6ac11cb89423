import { InvalidInput } from '#platform/errors';
import { headerKey, type DataRange } from '#platform/formats/spreadsheets';
import type { Column } from './column.js';
import type { HeaderMatch } from './headers.js';

/** The caller's choices by header: a column's key, or null to leave the header out. */
export type Mapping = Map<string, Column | null>;

/** One column of a file. */
export interface FileColumn {
  index: number;
  /** The file's header, made unique, or `Column 3` where it is empty. */
  header: string;
  column?: Column;
}

const badMapping = (mapping: string) => new InvalidInput({ mapping });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseMapping(text: string | undefined, columns: Column[]): Mapping {
  const given = text ? parseJson(text) : {};
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw badMapping('The mapping must be a JSON object, from headers to fields');
  }

  return new Map(
    Object.entries(given).map(([header, key]: [string, unknown]) => {
      const column = key === null ? null : columns.find((one) => one.key === key);
      if (column === undefined) {
        throw badMapping(`The mapping gives "${header}" a field that cannot be imported here`);
      }
      return [header, column];
    }),
  );
}

/** Columns with neither a header nor a value are left out. */
export function fileColumnsIn({ headers, rows }: DataRange): FileColumn[] {
  const used = new Set(headers.flatMap((header, index) => (header ? index : [])));
  for (const { cells } of rows) cells.forEach((cell, index) => cell !== '' && used.add(index));

  const uses = new Map<string, number>();
  return [...used]
    .sort((a, b) => a - b)
    .map((index) => {
      const header = headers[index] || `Column ${index + 1}`;
      const count = (uses.get(header) ?? 0) + 1;
      uses.set(header, count);
      return { index, header: count > 1 ? `${header} (${count})` : header };
    });
}

/**
 * Assigns each field to the header that names it most exactly. On a tie both headers get the field,
 * and the caller must refuse the file, since choosing one would silently drop the other's values.
 */
export function matchColumns(
  range: DataRange,
  fileColumns: FileColumn[],
  names: Map<string, HeaderMatch>,
  mapping: Mapping,
): FileColumn[] {
  const absent = [...mapping.keys()].find(
    (one) => !fileColumns.some(({ header }) => header === one),
  );
  if (absent !== undefined) throw badMapping(`The file has no column "${absent}"`);

  const matches = fileColumns.map(({ index, header }): HeaderMatch | undefined => {
    const column = mapping.get(header);
    if (column === undefined) return names.get(headerKey(range.headers[index] ?? ''));
    return column ? { column, rank: -1 } : undefined;
  });

  const best = new Map<Column, number>();
  for (const { column, rank } of matches.flatMap((match) => match ?? [])) {
    best.set(column, Math.min(rank, best.get(column) ?? rank));
  }

  return fileColumns.map((fileColumn, at) => {
    const match = matches[at];
    return match && match.rank === best.get(match.column)
      ? { ...fileColumn, column: match.column }
      : fileColumn;
  });
}
