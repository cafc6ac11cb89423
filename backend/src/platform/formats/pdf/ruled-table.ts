import { heightOfStrips, type Strip } from './flow.js';
import type { Box } from './rich-text.js';
import { COLOURS } from './styles.js';
import type { Pdf } from './text.js';

interface RuledCell {
  /** The number of columns that it covers. */
  span: number;
  isHeading: boolean;
  /** The cell above reaches into this one, so no line divides them. */
  continues?: boolean;
  content: (box: Box) => Strip[];
}

type RuledRow = RuledCell[];

interface SetCell extends Box, Omit<RuledCell, 'content'> {
  strips: Strip[];
  hasLines: boolean;
}

const PADDING = { x: 7, y: 4.5 };
const BORDER = '#aab4b9';
/** A taller row may be split between pages. */
const MAX_UNSPLIT_HEIGHT = 220;
/** Taller headings are not repeated, since they would crowd out the rows. */
const MAX_REPEATED_HEIGHT = 100;

function setCells(row: RuledRow, edges: number[], hasLines: boolean): SetCell[] {
  let column = 0;

  return row.map(({ content, ...cell }) => {
    const left = edges[column] ?? 0;
    column += cell.span;
    const width = (edges[column] ?? left) - left;
    const inset = hasLines ? PADDING.x : 0;
    const strips = content({ left: left + inset, width: width - inset - PADDING.x });
    return { ...cell, left, width, strips, hasLines };
  });
}

/** A part of a row. The cells of the row below say where its lower edge has a line. */
function slice(pdf: Pdf, cells: SetCell[], isFirst: boolean, below?: SetCell[]): Strip {
  const above = isFirst ? PADDING.y : 0;
  const tallest = Math.max(...cells.map(({ strips }) => heightOfStrips(strips)));
  const height = above + tallest + (below ? PADDING.y : 0);

  const draw = (top: number) => {
    const bottom = top + height;
    for (const { left, width } of cells.filter(({ isHeading }) => isHeading)) {
      pdf.rect(left, top + (isFirst ? 0.25 : 0), width, height).fill(COLOURS.panel);
    }
    for (const { left, width, continues, strips, hasLines } of cells) {
      const right = left + width;
      const goesOn = below?.some((cell) => cell.continues && cell.left === left) ?? true;
      if (hasLines) {
        pdf.moveTo(left, top).lineTo(left, bottom).moveTo(right, top).lineTo(right, bottom);
        if (isFirst && !continues) pdf.moveTo(left, top).lineTo(right, top);
        if (!goesOn) pdf.moveTo(left, bottom).lineTo(right, bottom);
        pdf.lineWidth(0.5).stroke(BORDER);
      }

      let y = top + above;
      for (const strip of strips) {
        y += strip.spaceBefore ?? 0;
        strip.draw(y);
        y += strip.height;
      }
    }
  };
  return { height, draw };
}

function setRow(pdf: Pdf, cells: SetCell[], below: SetCell[]): Strip[] {
  const whole = slice(pdf, cells, true, below);
  if (whole.height <= MAX_UNSPLIT_HEIGHT) return [whole];

  // The cells' lines run side by side, so a space between paragraphs becomes a whole line.
  const columns = cells.map(({ strips }) =>
    strips.flatMap(({ spaceBefore, ...line }) =>
      spaceBefore ? [{ height: spaceBefore, draw: () => undefined }, line] : [line],
    ),
  );
  const count = Math.max(...columns.map(({ length }) => length));

  return Array.from({ length: count }, (_, line) => {
    const strips = (column: number) => columns[column]?.slice(line, line + 1) ?? [];
    const parts = cells.map((cell, column) => ({ ...cell, strips: strips(column) }));
    const strip = slice(pdf, parts, line === 0, line === count - 1 ? below : undefined);
    return { ...strip, keepWithNext: line === 0 || line === count - 2 };
  });
}

/** Sets a table. A first row of headings is repeated on each page that it runs on to. */
export function setRuledTable(
  pdf: Pdf,
  rows: RuledRow[],
  weights: number[],
  box: Box,
  hasLines: boolean,
): Strip[] {
  const unit = box.width / weights.reduce((sum, weight) => sum + weight, 0);
  const edges = [box.left];
  for (const weight of weights) edges.push((edges.at(-1) ?? 0) + weight * unit);

  const cells = rows.map((row) => setCells(row, edges, hasLines));
  const [first = [], ...rest] = cells.map((row, index) => setRow(pdf, row, cells[index + 1] ?? []));
  const hasHeadings = rest.length > 0 && rows[0]?.every(({ isHeading }) => isHeading);
  if (!hasHeadings || heightOfStrips(first) > MAX_REPEATED_HEIGHT) return [first, ...rest].flat();

  return [
    ...first.map((strip) => ({ ...strip, keepWithNext: true })),
    ...rest.flat().map((strip) => ({ ...strip, repeated: first })),
  ];
}
