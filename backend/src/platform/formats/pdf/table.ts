import { LEFT, RIGHT, WIDTH, type Cell, type PdfLayout } from './layout.js';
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
/** Room for the headings and a row, so that headings are never alone at the foot of a page. */
const MIN_TABLE_HEIGHT = 90;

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
export function drawTable(pdf: PdfLayout, columns: Column[], rows: Paragraph[][][]): void {
  const headings = columns.map(({ heading }) => [styled.label(heading.toUpperCase())]);
  const drawHeadings = () => {
    pdf.row(cellsOf(columns, headings));
    pdf.skip(PADDING / 2);
    pdf.rule(LEFT, COLOURS.ink);
    pdf.skip(PADDING);
  };

  pdf.reserve(MIN_TABLE_HEIGHT);
  drawHeadings();
  pdf.onNewPage = drawHeadings;

  for (const row of rows) {
    pdf.row(cellsOf(columns, row));
    pdf.skip(PADDING);
    pdf.rule();
    pdf.skip(PADDING);
  }
  pdf.onNewPage = undefined;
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

/** Draws the subtotals and the total under the last column of a table. */
export function drawTotals(pdf: PdfLayout, steps: Total[], [label, amount]: Total): void {
  const result = totalCells(styled.heading(label), styled.heading(amount));
  const resultHeight = pdf.heightOf(result) + 2 * PADDING;

  for (const [stepLabel, stepAmount] of steps) {
    pdf.reserve(2 * resultHeight);
    pdf.row(totalCells(styled.quiet(stepLabel), styled.body(stepAmount)));
    pdf.skip(PADDING / 2);
  }

  pdf.skip(PADDING / 2);
  pdf.reserve(resultHeight);
  if (steps.length > 0) {
    pdf.rule(TOTALS_LEFT, COLOURS.ink);
    pdf.skip(PADDING);
  }
  pdf.row(result);
  pdf.skip(PADDING);
}
