import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { COLOURS, styled, type Paragraph } from './styles.js';
import { drawLine, heightOf, widthOf, wrap, type Line, type Pdf } from './text.js';

/* An A4 page, in points. */
const PAGE = { width: 595.28, height: 841.89 };
export const LEFT = 48;
export const RIGHT = PAGE.width - LEFT;
export const WIDTH = RIGHT - LEFT;
const TOP = 48;
const BOTTOM = PAGE.height - 68;

/** A row that is taller than this may be cut at the end of a page. */
const KEPT_WHOLE = 200;

export interface Cell {
  left: number;
  width: number;
  align?: 'right';
  content: Paragraph[];
}

/** Pages that fill from the top down. Nothing is ever cut off: it goes on to the next one. */
export class Sheet {
  readonly pdf: Pdf;
  /** Where the next thing is drawn. */
  y = TOP;
  /** Draws what each new page starts with, such as the headings of a table that goes on. */
  onNewPage?: () => void;

  constructor(private readonly title: string) {
    this.pdf = new PDFDocument({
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

  /** Starts a new page, unless this one still has that much room. */
  reserve(height: number): void {
    if (this.y + height > BOTTOM) this.turnPage();
  }

  rule(left = LEFT, colour = COLOURS.line): void {
    this.pdf.moveTo(left, this.y).lineTo(RIGHT, this.y).lineWidth(0.6).stroke(colour);
  }

  /** A background for what is drawn next. */
  panel(height: number): void {
    this.pdf.roundedRect(LEFT, this.y, WIDTH, height, 5).fill(COLOURS.panel);
  }

  heightOf(cells: Cell[]): number {
    return Math.max(...cells.map((cell) => totalHeight(this.linesOf(cell))));
  }

  /** Cells side by side. */
  row(cells: Cell[]): void {
    const columns = cells.map((cell) => ({ cell, lines: this.linesOf(cell) }));
    const height = Math.max(...columns.map(({ lines }) => totalHeight(lines)));
    if (height <= KEPT_WHOLE) this.reserve(height);

    for (;;) {
      this.y = Math.max(...columns.map(({ cell, lines }) => this.fillPage(cell, lines)));
      if (columns.every(({ lines }) => lines.length === 0)) return;
      this.turnPage();
    }
  }

  write(...content: Paragraph[]): void {
    this.row([{ left: LEFT, width: WIDTH, content }]);
  }

  /** Gives each page its footer and, if there is one, a word stamped across it. */
  finish(stamp?: string): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();

    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      this.drawFooter(`Page ${page + 1} of ${count}`);
      if (stamp) this.drawStamp(stamp);
    }
    this.pdf.end();
    return buffer(this.pdf);
  }

  private linesOf({ content, width }: Cell): Line[] {
    return content.flatMap((paragraph) => wrap(this.pdf, paragraph, width));
  }

  /** Draws the lines that fit and takes them off the list. Gives the place where it stopped. */
  private fillPage(cell: Cell, lines: Line[]): number {
    let y = this.y;

    for (let line = lines[0]; line && y + heightOf(line) <= BOTTOM; line = lines[0]) {
      const indent = cell.align === 'right' ? cell.width - widthOf(this.pdf, line) : 0;
      drawLine(this.pdf, line, cell.left + indent, y);
      y += heightOf(line);
      lines.shift();
    }
    return y;
  }

  private turnPage(): void {
    this.pdf.addPage();
    this.y = TOP;
    this.onNewPage?.();
  }

  private drawFooter(pageNumber: string): void {
    const number = styled.note(pageNumber);
    this.y = BOTTOM + 20;
    this.rule();
    drawLine(this.pdf, styled.note(this.title), LEFT, this.y + 6);
    drawLine(this.pdf, number, RIGHT - widthOf(this.pdf, number), this.y + 6);
  }

  private drawStamp(text: string): void {
    // A longer word is set smaller, so that it stays on the page.
    const stamp = { ...styled.title(text, COLOURS.bad), size: 680 / text.length };

    this.pdf.save().translate(PAGE.width / 2, PAGE.height / 2);
    this.pdf.rotate(-30).fillOpacity(0.12);
    drawLine(this.pdf, stamp, -widthOf(this.pdf, stamp) / 2, -heightOf(stamp) / 2);
    this.pdf.restore();
  }
}

const totalHeight = (lines: Line[]) => lines.reduce((sum, line) => sum + heightOf(line), 0);
