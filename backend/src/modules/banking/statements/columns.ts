import {
  CellError,
  headerKey,
  isFailedFormula,
  numberReader,
  readDay,
  type Cell,
  type Row,
} from '#platform/formats/spreadsheets';

export type Header = string | null | undefined;

export const hasDigit = (cell: Cell) => /\p{Nd}/u.test(String(cell));

/** A formula with no result may be a number, so it must not be treated as an empty cell or a word. */
export const mayBeNumber = (cell: Cell) => hasDigit(cell) || isFailedFormula(cell);

/** Collapses line breaks, control characters and broken surrogates into single spaces. */
export const tidyText = (text: string) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

/** Returns undefined instead of throwing when the cell cannot be read. */
export function tryReading<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CellError) return undefined;
    throw error;
  }
}

/** A date's serial number, such as 46085, does not count: with no header it could be an amount. */
export const isDate = (cell: Cell) =>
  !/^\d{5}(\.\d+)?$/.test(String(cell)) && tryReading(() => readDay(cell)) !== undefined;

export const isNumber = (cell: Cell) => tryReading(() => numberReader([])(cell)) !== undefined;

export const isSigned = (cell: Cell) => hasDigit(cell) && /[-−–(]|d[rb]/i.test(String(cell));

export const isMostly = (cells: Cell[], test: (cell: Cell) => boolean) =>
  cells.filter(test).length > cells.length / 2;

/** Finds a statement's cells by header. A mapping may spell a header in another case or spacing. */
export class Columns {
  private readonly indexes = new Map<string, number>();
  private readonly cells = new Map<Header, Cell[]>();

  constructor(private readonly range: { headers: string[]; rows: Row[] }) {}

  indexOf(header: Header): number {
    if (!header) return -1;
    const index = this.indexes.get(header) ?? this.search(header);
    this.indexes.set(header, index);
    return index;
  }

  cell({ cells }: Row, header: Header): Cell {
    return cells[this.indexOf(header)] ?? '';
  }

  /** A column's cells that are not empty. */
  filled(header: Header): Cell[] {
    const cells =
      this.cells.get(header) ??
      this.range.rows.map((row) => this.cell(row, header)).filter((cell) => cell !== '');
    this.cells.set(header, cells);
    return cells;
  }

  private search(header: string): number {
    const { headers } = this.range;
    if (headers.includes(header)) return headers.indexOf(header);

    const key = headerKey(header);
    return key ? headers.findIndex((one) => headerKey(one) === key) : -1;
  }
}
