import { LEFT, RIGHT, WIDTH, type Cell, type Sheet } from './sheet.js';
import { COLOURS, styled, type Paragraph } from './styles.js';

export interface Column {
  heading: string;
  /** The one column without a width takes what the others leave. */
  width?: number;
  align?: 'right';
}

export type Total = [label: string, amount: string];

const GUTTER = 10;
const PADDING = 6;
/** Headings are never left at the foot of a page without a row. */
const HEADINGS_AND_A_ROW = 90;

function cellsOf(columns: Column[], row: Paragraph[][]): Cell[] {
  const taken = columns.reduce((sum, { width = 0 }) => sum + width + GUTTER, -GUTTER);
  let next = LEFT;

  return columns.map(({ width = WIDTH - taken, align }, index) => {
    const left = next;
    next += width + GUTTER;
    return { left, width, align, content: row[index] ?? [] };
  });
}

/** Each row has the paragraphs of each of its cells. The headings are repeated on every page. */
export function drawTable(sheet: Sheet, columns: Column[], rows: Paragraph[][][]): void {
  const headings = columns.map(({ heading }) => [styled.label(heading.toUpperCase())]);
  const drawHeadings = () => {
    sheet.row(cellsOf(columns, headings));
    sheet.skip(PADDING / 2);
    sheet.rule(LEFT, COLOURS.ink);
    sheet.skip(PADDING);
  };

  sheet.reserve(HEADINGS_AND_A_ROW);
  drawHeadings();
  sheet.onNewPage = drawHeadings;

  for (const row of rows) {
    sheet.row(cellsOf(columns, row));
    sheet.skip(PADDING);
    sheet.rule();
    sheet.skip(PADDING);
  }
  sheet.onNewPage = undefined;
}

const TOTALS_LEFT = RIGHT - 290;
const AMOUNT_WIDTH = 105;

function totalCells(label: Paragraph, amount: Paragraph): Cell[] {
  const amountLeft = RIGHT - AMOUNT_WIDTH;
  return [
    { left: TOTALS_LEFT, width: amountLeft - TOTALS_LEFT, content: [label] },
    { left: amountLeft, width: AMOUNT_WIDTH, align: 'right', content: [amount] },
  ];
}

/** The steps of a sum under the last column of a table, and what it comes to. */
export function drawTotals(sheet: Sheet, steps: Total[], [label, amount]: Total): void {
  const result = totalCells(styled.heading(label), styled.heading(amount));
  const resultHeight = sheet.heightOf(result) + 2 * PADDING;

  for (const [stepLabel, stepAmount] of steps) {
    sheet.reserve(2 * resultHeight);
    sheet.row(totalCells(styled.quiet(stepLabel), styled.body(stepAmount)));
    sheet.skip(PADDING / 2);
  }

  sheet.skip(PADDING / 2);
  sheet.reserve(resultHeight);
  if (steps.length > 0) {
    sheet.rule(TOTALS_LEFT, COLOURS.ink);
    sheet.skip(PADDING);
  }
  sheet.row(result);
  sheet.skip(PADDING);
}
