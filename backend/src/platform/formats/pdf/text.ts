import { LineBreaker } from 'linebreak';
import { charactersOf, runsOf, type Run } from './fonts.js';
import type { Paragraph, Style } from './styles.js';

export type Pdf = PDFKit.PDFDocument;

/** A paragraph that fits its width. */
export type Line = Paragraph;

const LEADING = 1.5;
export const BASELINE = 1.1;

export const heightOf = ({ size }: Style) => size * LEADING;

/** Amounts get tabular figures. Other text does not, since the feature also widens hyphens. */
function optionsFor({ text }: Run): PDFKit.Mixins.TextOptions {
  return /^[−$\d,.]+$/.test(text) ? { features: ['tnum'] } : {};
}

function select(pdf: Pdf, { font }: Run, { size }: Style): Pdf {
  // pdfkit takes an opened font, though its types do not say so.
  return pdf.font(font as unknown as Uint8Array, size);
}

function widthOfRun(pdf: Pdf, run: Run, style: Style): number {
  return select(pdf, run, style).widthOfString(run.text, optionsFor(run));
}

export function widthOf(pdf: Pdf, line: Line): number {
  return runsOf(line.text, line).reduce((sum, run) => sum + widthOfRun(pdf, run, line), 0);
}

/** Leaves line ends, and no other character that cannot be drawn. */
export function withoutControls(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?!\n)[\p{Cc}\p{Zs}]/gu, ' ')
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '');
}

/** Breaks lines where Unicode allows it, and anywhere in a word that is too long for one. */
export function wrap(pdf: Pdf, paragraph: Paragraph, width: number): Line[] {
  const fits = (text: string) => widthOf(pdf, { ...paragraph, text: text.trimEnd() }) <= width;

  return withoutControls(paragraph.text)
    .trim()
    .split('\n')
    .flatMap((text) => (fits(text) ? [text] : breakUp(text, fits)))
    .filter((text) => text.trim() !== '')
    .map((text) => ({ ...paragraph, text: text.trim() }));
}

function breakUp(text: string, fits: (text: string) => boolean): string[] {
  const words = Array.from(new LineBreaker(text), ({ substring }) => substring);
  const lines: string[] = [];
  let line = '';

  for (const piece of words.flatMap((word) => (fits(word) ? [word] : charactersOf(word)))) {
    if (!fits(line + piece)) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}

/** The fonts of a line differ in height, so they are set on one baseline. */
export function drawLine(pdf: Pdf, line: Line, left: number, top: number): void {
  let x = left;

  for (const run of runsOf(line.text, line)) {
    const options = { ...optionsFor(run), lineBreak: false, baseline: 'alphabetic' as const };
    select(pdf, run, line)
      .fillColor(line.colour)
      .text(run.text, x, top + line.size * BASELINE, options);
    x += widthOfRun(pdf, run, line);
  }
}
