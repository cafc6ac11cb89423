import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { COLOURS, styled, type Paragraph } from './styles.js';
import { drawLine, heightOf, widthOf, wrap, type Line, type Pdf } from './text.js';

/* An A4 page, in points. */
const PAGE = { width: 595.28, height: 841.89 };
export const LEFT = 48;
export const RIGHT = PAGE.width - LEFT;
export const WIDTH = RIGHT - LEFT;
export const TOP = 48;
export const BOTTOM = PAGE.height - 68;

/** A taller row may be split between pages. */
const MAX_UNSPLIT_ROW_HEIGHT = 200;

export interface Cell {
  left: number;
  width: number;
  align?: 'right';
  content: Paragraph[];
}

/** Fills pages from the top down. Content that does not fit continues on a new page. */
export class PdfLayout {
  readonly document: Pdf;
  /** Where the next thing is drawn. */
  y = TOP;
  /** Draws the top of each new page, such as the headings of a continued table. */
  onNewPage?: () => void;

  constructor(
    private readonly title: string,
    /** Where the footer starts, for a document with wider margins. */
    private readonly margin = LEFT,
  ) {
    this.document = new PDFDocument({
      size: 'A4',
      margin: 0,
      bufferPages: true,
      lang: 'en-SG',
      displayTitle: true,
      info: { Title: title, Creator: 'Roomledger' },
    });
  }

  skip(points: number): void {
    this.y += points;
  }

  addPage(): void {
    this.document.addPage();
    this.y = TOP;
    this.onNewPage?.();
  }

  /** Starts a new page if less than this height is left. */
  reserve(height: number): void {
    if (this.y + height > BOTTOM) this.addPage();
  }

  rule(left = LEFT, colour = COLOURS.line, right = RIGHT): void {
    this.document.moveTo(left, this.y).lineTo(right, this.y).lineWidth(0.6).stroke(colour);
  }

  /** A background for what is drawn next. */
  panel(height: number): void {
    this.document.roundedRect(LEFT, this.y, WIDTH, height, 5).fill(COLOURS.panel);
  }

  heightOf(cells: Cell[]): number {
    return Math.max(...cells.map((cell) => totalHeight(this.linesOf(cell))));
  }

  /** Draws cells side by side. */
  row(cells: Cell[]): void {
    const columns = cells.map((cell) => ({ cell, lines: this.linesOf(cell) }));
    const height = Math.max(...columns.map(({ lines }) => totalHeight(lines)));
    if (height <= MAX_UNSPLIT_ROW_HEIGHT) this.reserve(height);

    for (;;) {
      this.y = Math.max(...columns.map(({ cell, lines }) => this.fillPage(cell, lines)));
      if (columns.every(({ lines }) => lines.length === 0)) return;
      this.addPage();
    }
  }

  write(...content: Paragraph[]): void {
    this.row([{ left: LEFT, width: WIDTH, content }]);
  }

  /** Adds each page's footer and the optional watermark, and returns the file. */
  finish(stamp?: string): Promise<Buffer> {
    const { count } = this.document.bufferedPageRange();

    for (let page = 0; page < count; page++) {
      this.document.switchToPage(page);
      this.drawFooter(`Page ${page + 1} of ${count}`);
      if (stamp) this.drawStamp(stamp);
    }
    return this.end();
  }

  /** Returns the file as it is, with no footers. */
  end(): Promise<Buffer> {
    this.document.end();
    return buffer(this.document);
  }

  private linesOf({ content, width }: Cell): Line[] {
    return content.flatMap((paragraph) => wrap(this.document, paragraph, width));
  }

  /** Draws the lines that fit, removes them from `lines`, and returns the next y position. */
  private fillPage(cell: Cell, lines: Line[]): number {
    let y = this.y;

    for (let line = lines[0]; line && y + heightOf(line) <= BOTTOM; line = lines[0]) {
      const indent = cell.align === 'right' ? cell.width - widthOf(this.document, line) : 0;
      drawLine(this.document, line, cell.left + indent, y);
      y += heightOf(line);
      lines.shift();
    }
    return y;
  }

  private drawFooter(pageNumber: string): void {
    const number = styled.note(pageNumber);
    const right = PAGE.width - this.margin;
    const [title] = wrap(this.document, styled.note(this.title), right - this.margin - 70);
    this.y = BOTTOM + 20;
    this.rule(this.margin, COLOURS.line, right);
    if (title) drawLine(this.document, title, this.margin, this.y + 6);
    drawLine(this.document, number, right - widthOf(this.document, number), this.y + 6);
  }

  private drawStamp(text: string): void {
    // A longer word is set smaller, so that it stays on the page.
    const stamp = { ...styled.title(text, COLOURS.bad), size: 680 / text.length };

    this.document.save().translate(PAGE.width / 2, PAGE.height / 2);
    this.document.rotate(-30).fillOpacity(0.12);
    drawLine(this.document, stamp, -widthOf(this.document, stamp) / 2, -heightOf(stamp) / 2);
    this.document.restore();
  }
}

const totalHeight = (lines: Line[]) => lines.reduce((sum, line) => sum + heightOf(line), 0);
