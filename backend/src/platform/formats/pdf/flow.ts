import { BOTTOM, TOP, type PdfLayout } from './layout.js';

/** A slice of a long document that is never split between pages, such as a line or a table's row. */
export interface Strip {
  height: number;
  /** Left out at the top of a page. */
  spaceBefore?: number;
  keepWithNext?: boolean;
  startsPage?: boolean;
  /** It draws nothing, and so is left out at the end of the document. */
  isBlank?: boolean;
  /** Drawn above it if it is the first on a page, as a table's headings are. */
  repeated?: Strip[];
  draw(top: number): void;
}

type Page = { strip: Strip; top: number }[];

export const heightOfStrips = (strips: Strip[]) =>
  strips.reduce((sum, { height, spaceBefore = 0 }) => sum + spaceBefore + height, 0);

/** A chain that is longer than this part of a page may break, or it would leave a page nearly empty. */
const MAX_KEPT_HEIGHT = (BOTTOM - TOP) / 2;

function* keptTogether(strips: Strip[]): Generator<Strip[]> {
  let group: Strip[] = [];

  for (const strip of strips) {
    if (group.length > 0 && (strip.startsPage || heightOfStrips(group) > MAX_KEPT_HEIGHT)) {
      yield group;
      group = [];
    }
    group.push(strip);
    if (strip.keepWithNext) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}

/** Places the strips from the layout's position on. It draws nothing, so the pages can be counted first. */
export function paginate(pdf: PdfLayout, strips: Strip[]): Page[] {
  let page: Page = [];
  const pages = [page];
  let y = pdf.y;

  const place = (strip: Strip) => {
    if (page.length > 0) y += strip.spaceBefore ?? 0;
    page.push({ strip, top: y });
    y += strip.height;
  };

  const end = strips.findLastIndex(({ isBlank }) => !isBlank);
  for (const group of keptTogether(strips.slice(0, end + 1))) {
    const [first] = group;
    if (page.length > 0 && (first?.startsPage || y + heightOfStrips(group) > BOTTOM)) {
      pages.push((page = []));
      y = TOP;
      first?.repeated?.forEach(place);
    }
    group.forEach(place);
  }
  return pages;
}
