import { element, isElement, TemplateError, textOf, type Element } from '../markup/html.js';

interface Slot {
  cell: Element;
  span: number;
  /** A cell of a row above covers it. */
  continues?: boolean;
}

const MAX_COLUMNS = 12;
/** In characters. A longer text wraps in place of widening its column. */
const MAX_COLUMN_WEIGHT = 45;

const widthOf = (row: Slot[]) => row.reduce((sum, { span }) => sum + span, 0);

/** A table's rows, each filled out to the same number of columns. */
export function gridOf(rows: Element[]): Slot[][] {
  const reaching = new Map<number, Slot & { lastRow: number }>();

  const grid = rows.map(({ children }, index) => {
    const cells = children.filter((child) => isElement(child, 'td', 'th'));
    const slots: Slot[] = [];

    for (let column = 0; ; column = widthOf(slots)) {
      if (column > MAX_COLUMNS) throw new TemplateError(`A table can have ${MAX_COLUMNS} columns`);

      const above = reaching.get(column);
      if (above && above.lastRow >= index) {
        slots.push({ cell: element(above.cell.tag), span: above.span, continues: true });
        continue;
      }
      const cell = cells.shift();
      if (!cell) return slots;

      const { colspan = 1, rowspan = 1 } = cell.attributes;
      const slot = { cell, span: Number(colspan) };
      reaching.set(column, { ...slot, lastRow: index + Number(rowspan) - 1 });
      slots.push(slot);
    }
  });

  const columns = grid.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  const filler = (row: Slot[]) => ({ cell: element('td'), span: columns - widthOf(row) });
  return grid
    .filter((row) => row.length > 0)
    .map((row) => (widthOf(row) < columns ? [...row, filler(row)] : row));
}

/** A column is as wide as its longest text asks, within limits. */
export function columnWeights(grid: Slot[][]): number[] {
  const weights = Array.from({ length: widthOf(grid[0] ?? []) }, () => 4);

  for (const row of grid) {
    let column = 0;
    for (const { cell, span } of row) {
      const length = Math.min(textOf(cell).trim().length, MAX_COLUMN_WEIGHT);
      if (span === 1) weights[column] = Math.max(weights[column] ?? 0, length);
      column += span;
    }
  }
  // A power below one leaves a short column enough room for its words beside a long one.
  return weights.map((weight) => (weight + 2) ** 0.7);
}
