import { charactersOf } from './fonts.js';
import type { Paragraph } from './styles.js';
import { drawLine, heightOf, widthOf, wrap, type Line, type Pdf } from './text.js';

type ClippedParagraph = Paragraph & { maxLines: number };

function clip(pdf: Pdf, paragraph: ClippedParagraph, width: number): Line[] {
  const lines = wrap(pdf, paragraph, width);
  const last = lines[paragraph.maxLines - 1];
  if (!last || lines.length === paragraph.maxLines) return lines;

  const kept = [...charactersOf(last.text)];
  const shortened = () => ({ ...last, text: `${kept.join('').trimEnd()}…` });
  while (kept.length > 0 && widthOf(pdf, shortened()) > width) kept.pop();
  return [...lines.slice(0, paragraph.maxLines - 1), shortened()];
}

/** Draws text that has a fixed space, around `middle`. A paragraph that is too long is cut short. */
export function drawClipped(
  pdf: Pdf,
  { left, width, middle }: { left: number; width: number; middle: number },
  paragraphs: ClippedParagraph[],
): void {
  const lines = paragraphs.flatMap((paragraph) => clip(pdf, paragraph, width));
  let y = middle - lines.reduce((sum, line) => sum + heightOf(line), 0) / 2;

  for (const line of lines) {
    drawLine(pdf, line, left, y);
    y += heightOf(line);
  }
}
