import {
  COLOURS,
  setParagraph,
  setRuledTable,
  type Alignment,
  type Box,
  type PdfLayout,
  type Span,
  type Strip,
} from '#platform/formats/pdf';
import { TAG_MARK } from '../markup/compile.js';
import {
  INLINE_TAGS,
  isElement,
  TemplateError,
  textOf,
  type Element,
  type HtmlNode,
} from '../markup/html.js';
import { columnWeights, gridOf } from './grid.js';
import { markerOf } from './markers.js';

/* Sets merged HTML as strips, which the layout then shares out among pages. */

type TextStyle = Omit<Span, 'text'>;

/** What an element passes down to its content. */
interface Context {
  pdf: PdfLayout;
  box: Box;
  style: TextStyle;
  align?: Alignment;
  /** The space between two paragraphs. */
  gap: number;
  /** The number of each clause that the content is in. */
  clause: number[];
  /** Throws once the document has taken too long, or has too many lines. */
  count(lines: number): void;
}

export const BODY: TextStyle = { size: 10, weight: 400, colour: COLOURS.ink };

const STYLES: Partial<Record<string, Partial<TextStyle>>> = {
  h1: { size: 17, weight: 600 },
  h2: { size: 11.5, weight: 600 },
  h3: { size: 10.5, weight: 600 },
  h4: { weight: 600, italic: true },
  strong: { weight: 600 },
  b: { weight: 600 },
  th: { weight: 600 },
  em: { italic: true },
  i: { italic: true },
  u: { underline: true },
  s: { strike: true },
};
const SPACE_ABOVE: Partial<Record<string, number>> = { h1: 20, h2: 15, h3: 11, h4: 9 };
const INDENT = { clause: 30, bullet: 16 };
const MIN_WIDTH = 14;

/** Whether an element held tags of Liquid, and they left it with no text. */
function isEmptied(node: HtmlNode): boolean {
  const text = textOf(node);
  return text.includes(TAG_MARK) && text.replaceAll(TAG_MARK, '').trim() === '';
}

const keptChildren = ({ children }: Element) =>
  children.filter((child): child is Element => typeof child === 'object' && !isEmptied(child));

function inside({ tag, attributes }: Element, context: Context): Context {
  const align = (attributes.align as Alignment | undefined) ?? context.align;
  return { ...context, align, style: { ...context.style, ...STYLES[tag] } };
}

function indented(context: Context, by: number): Context {
  return { ...context, box: { left: context.box.left + by, width: context.box.width - by } };
}

function withSpaceAbove([first, ...rest]: Strip[], space: number): Strip[] {
  return first ? [{ ...first, spaceBefore: Math.max(first.spaceBefore ?? 0, space) }, ...rest] : [];
}

/** Collapses white space as a browser does, also across the spans. */
function setText(spans: Span[], context: Context): Strip[] {
  let before = '\n';
  const collapsed = spans.flatMap((span) => {
    const text = /[ \n]$/.test(before) ? span.text.replace(/^ /, '') : span.text;
    before = text || before;
    return text ? { ...span, text } : [];
  });
  if (collapsed.length === 0) return [];
  if (context.box.width < MIN_WIDTH) {
    throw new TemplateError('Lists or tables are nested so deeply that the text has no room');
  }

  const lines = setParagraph(context.pdf.document, collapsed, context.box, context.align);
  context.count(lines.length);
  // A line that ends in a colon introduces what follows.
  const last = lines.at(-1);
  if (last && before.trimEnd().endsWith(':')) last.keepWithNext = true;
  return withSpaceAbove(lines, context.gap);
}

/** A marker has the style of the heading that it numbers. */
function setItem(item: Element, marker: string, indent: number, context: Context): Strip[] {
  const [first, ...rest] = setContent(item.children, indented(inside(item, context), indent));
  if (!first) return [];

  const lead = keptChildren(item)[0];
  const style = { ...context.style, ...(isElement(lead, 'h1', 'h2', 'h3') && STYLES[lead.tag]) };
  const [line] = setParagraph(context.pdf.document, [{ ...style, text: marker }], context.box);
  const draw = (top: number) => {
    line?.draw(top);
    first.draw(top);
  };
  return [{ ...first, draw }, ...rest];
}

function setList(list: Element, context: Context): Strip[] {
  const items = keptChildren(list).filter((item) => textOf(item).trim() !== '');
  if (list.tag === 'ul') {
    const close = { ...context, gap: Math.min(context.gap, 4) };
    const strips = items.flatMap((item) => setItem(item, '•', INDENT.bullet, close));
    return withSpaceAbove(strips, context.gap);
  }

  const start = Number(list.attributes.start ?? 1);
  const clauseAt = (index: number) => [...context.clause, start + index];
  const markerAt = (index: number) => markerOf(clauseAt(index), list.attributes.type);
  const indent = Math.max(INDENT.clause, 6 * markerAt(items.length - 1).length + 2);
  return items.flatMap((item, index) =>
    setItem(item, markerAt(index), indent, { ...context, clause: clauseAt(index) }),
  );
}

function setTable(table: Element, context: Context): Strip[] {
  const grid = gridOf(keptChildren(table));
  const inCell = { ...context, gap: 4, clause: [], style: { ...BODY, size: 9.5 } };
  const rows = grid.map((row) =>
    row.map(({ cell, span, continues }) => ({
      span,
      continues,
      isHeading: cell.tag === 'th',
      content(box: Box) {
        const [first, ...rest] = setContent(cell.children, inside(cell, { ...inCell, box }));
        return first ? [{ ...first, spaceBefore: 0 }, ...rest] : [blankLine(inCell)];
      },
    })),
  );
  const hasLines = table.attributes.class !== 'borderless';
  const strips = setRuledTable(
    context.pdf.document,
    rows,
    columnWeights(grid),
    context.box,
    hasLines,
  );
  if (strips.length === 0) return [];

  const last = strips.length - 1;
  // A table without lines is mostly a block of signatures, which belongs on one page.
  const spaced = strips.map((strip, index) =>
    index === last
      ? { ...strip, height: strip.height + 4 }
      : { ...strip, keepWithNext: strip.keepWithNext || !hasLines },
  );
  return withSpaceAbove(spaced, context.gap + 3);
}

const BLANK = { isBlank: true, draw: () => undefined };

const blankLine = ({ style }: Context): Strip => ({ ...BLANK, height: style.size * 1.5 });

function setRule({ attributes }: Element, { pdf, box, gap }: Context): Strip {
  if (attributes.class === 'page-break')
    return { ...BLANK, height: 0, startsPage: true, keepWithNext: true };

  const draw = (top: number) => {
    pdf.y = top + gap / 2;
    pdf.rule(box.left, COLOURS.muted, box.left + box.width);
  };
  return { height: gap, spaceBefore: gap, draw };
}

function setBlock(block: Element, outer: Context): Strip[] {
  const context = inside(block, outer);
  if (isEmptied(block)) return [];
  if (block.tag === 'hr') return [setRule(block, context)];
  if (block.tag === 'table') return setTable(block, context);
  if (block.tag === 'ol' || block.tag === 'ul') return setList(block, context);

  const strips = setContent(
    block.children,
    indented(context, block.tag === 'blockquote' ? INDENT.clause : 0),
  );
  const spaceAbove = SPACE_ABOVE[block.tag];
  if (!spaceAbove) return strips.length === 0 && block.tag === 'p' ? [blankLine(context)] : strips;

  return withSpaceAbove(strips, spaceAbove).map((strip) => ({ ...strip, keepWithNext: true }));
}

export function setContent(nodes: HtmlNode[], context: Context): Strip[] {
  const groups: Strip[][] = [];
  let spans: Span[] = [];

  function add(node: HtmlNode, within: Context): void {
    if (typeof node === 'string') {
      const text = node.replaceAll(TAG_MARK, '').replace(/[ \t\r\n]+/g, ' ');
      spans.push({ ...within.style, text });
    } else if (node.tag === 'br') spans.push({ ...within.style, text: '\n' });
    else if (INLINE_TAGS.includes(node.tag)) {
      for (const child of node.children) add(child, inside(node, within));
    } else {
      groups.push(setText(spans, context), setBlock(node, within));
      spans = [];
    }
  }

  for (const node of nodes) add(node, context);
  return [...groups.flat(), ...setText(spans, context)];
}
