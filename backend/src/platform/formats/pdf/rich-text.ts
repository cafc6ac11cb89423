import { LineBreaker } from 'linebreak';
import type { Strip } from './flow.js';
import { charactersOf } from './fonts.js';
import type { Paragraph } from './styles.js';
import { BASELINE, drawLine, heightOf, widthOf, withoutControls, type Pdf } from './text.js';

/** A part of a paragraph in one style. */
export interface Span extends Paragraph {
  underline?: boolean;
  strike?: boolean;
}

export type Alignment = 'left' | 'center' | 'right' | 'justify';

export interface Box {
  left: number;
  width: number;
}

/** What lies between two places where a line may break. Its style may change on the way. */
type Word = { span: Span; text: string }[];

const NO_BREAK_SPACE = '\u00a0';
/** A line that would have wider gaps than this, in points, is left ragged. */
const MAX_STRETCH = 9;

const widthsByDocument = new WeakMap<Pdf, Map<string, number>>();

/** Words repeat, and measuring them takes most of the time of setting a long text. */
function measure(pdf: Pdf, span: Span, text: string): number {
  const widths = widthsByDocument.get(pdf) ?? new Map<string, number>();
  const key = `${span.size} ${span.weight} ${span.italic} ${text}`;
  const width = widths.get(key) ?? widthOf(pdf, { ...span, text });
  widthsByDocument.set(pdf, widths.set(key, width));
  return width;
}

const widthOfWord = (pdf: Pdf, word: Word) =>
  word.reduce((sum, { span, text }) => sum + measure(pdf, span, text), 0);

const trimmed = (word: Word): Word =>
  word.map((part) => (part === word.at(-1) ? { ...part, text: part.text.trimEnd() } : part));

function* wordsOf(spans: Span[]): Generator<Word> {
  const rest = spans
    .map((span) => {
      const text = span.text.split(NO_BREAK_SPACE).map(withoutControls).join(NO_BREAK_SPACE);
      return { span, text };
    })
    .reverse();
  const whole = rest.reduce((after, { text }) => text + after, '');

  for (const { substring = '' } of new LineBreaker(whole)) {
    const word: Word = [];
    for (let needed = substring.length, next; needed > 0 && (next = rest.pop());) {
      const { span, text } = next;
      if (text) word.push({ span, text: text.slice(0, needed).replaceAll(NO_BREAK_SPACE, ' ') });
      if (text.length > needed) rest.push({ span, text: text.slice(needed) });
      needed -= text.length;
    }
    yield word;
  }
}

/** A word that is too long for a line may break anywhere. */
function fitting(pdf: Pdf, word: Word, width: number): Word[] {
  const isShort = word.every(({ text }) => text.length < 200);
  if (isShort && widthOfWord(pdf, trimmed(word)) <= width) return [word];

  // Finding the graphemes of a long text takes time in the square of its length.
  const split = (text: string) => (text.match(/.{1,200}/gsu) ?? []).flatMap(charactersOf);
  return word.flatMap(({ span, text }) => split(text).map((one) => [{ span, text: one }]));
}

const endsLine = (word?: Word) => word?.at(-1)?.text.endsWith('\n') ?? false;

function breakIntoLines(pdf: Pdf, spans: Span[], width: number): Word[][] {
  let line: Word[] = [];
  const lines = [line];
  let taken = 0;

  for (const whole of wordsOf(spans)) {
    for (const word of fitting(pdf, whole, width)) {
      const isFull = line.length > 0 && taken + widthOfWord(pdf, trimmed(word)) > width;
      if (isFull || endsLine(line.at(-1))) {
        lines.push((line = []));
        taken = 0;
      }
      line.push(word);
      taken += widthOfWord(pdf, word);
    }
  }
  return lines;
}

function drawSpan(pdf: Pdf, span: Span, left: number, top: number, width: number): void {
  drawLine(pdf, span, left, top);

  for (const drop of [span.underline && 0.14, span.strike && -0.28]) {
    if (!drop) continue;
    const y = top + span.size * (BASELINE + drop);
    pdf.moveTo(left, y).lineTo(left + width, y);
    pdf.lineWidth(span.size / 18).stroke(span.colour);
  }
}

function drawWords(pdf: Pdf, words: Word[], box: Box, top: number, align: Alignment): void {
  const parts = words.flatMap((word) => (word === words.at(-1) ? trimmed(word) : word));
  const spare = box.width - widthOfWord(pdf, parts);
  const gaps = parts.filter(({ text }) => text.endsWith(' ')).length;
  const stretch = align === 'justify' && spare < gaps * MAX_STRETCH ? spare / gaps : 0;
  let x = box.left + { left: 0, justify: 0, center: spare / 2, right: spare }[align];
  let pending = '';

  for (const [index, { span, text }] of parts.entries()) {
    pending += text;
    const gap = text.endsWith(' ') ? stretch : 0;
    if (gap === 0 && parts[index + 1]?.span === span) continue;

    const width = measure(pdf, span, pending) + gap;
    drawSpan(pdf, { ...span, text: pending }, x, top, width);
    x += width;
    pending = '';
  }
}

/** Sets a paragraph of mixed styles. Neither its first line nor its last is left alone on a page. */
export function setParagraph(
  pdf: Pdf,
  spans: Span[],
  box: Box,
  align: Alignment = 'left',
): Strip[] {
  const height = spans.reduce((tallest, span) => Math.max(tallest, heightOf(span)), 0);
  const lines = breakIntoLines(pdf, spans, box.width);

  return lines.map((words, index) => {
    const following = lines.length - 1 - index;
    const isRagged = align === 'justify' && (following === 0 || endsLine(words.at(-1)));
    return {
      height,
      keepWithNext: following === 1 || (index === 0 && following > 0),
      draw: (top) => drawWords(pdf, words, box, top, isRagged ? 'left' : align),
    };
  });
}
