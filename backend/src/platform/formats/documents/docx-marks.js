/*
 * mammoth does not read hidden text, borders or the style of a list's numbers. Before it gets the
 * file, each is marked here in a property that it does read.
 */

import JSZip from 'jszip';

/** The `highlight` of a hidden run. */
export const HIDDEN = 'hidden';
/** The `styleId` of a table that has no lines. */
export const BORDERLESS = 'borderless';

const VANISH = /<w:vanish(?: w:val="(?:1|true|on)")?\s*\/>/g;
const BORDERS = /<w:(tbl|tc)Borders>.*?<\/w:\1Borders>/gs;

/** @type {Record<string, string>} */
const LIST_TYPES = { lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' };

/** @type {(xml: string, name: string, attribute?: string) => string | undefined} */
const valueOf = (xml, name, attribute = 'val') =>
  new RegExp(`<w:${name}\\b[^<>]* w:${attribute}="([^"]*)"`).exec(xml)?.[1];

/** @type {(xml: string) => boolean} */
const hasLines = (xml) => /w:val="(?!nil|none)/.test(xml.match(BORDERS)?.join() ?? '');

/** The `type` of an `ol` for a level of a list. @type {(level: string) => string | undefined} */
function listTypeOf(level) {
  const [type, text] = [LIST_TYPES[valueOf(level, 'numFmt') ?? ''], valueOf(level, 'lvlText')];
  if (type || !text) return type;
  if (/%.*%/.test(text)) return '1.1';
  return text.includes(')') ? '(1)' : '1.';
}

/** @param {Buffer} content */
export async function markDocx(content) {
  const zip = await JSZip.loadAsync(content);
  /** @type {(name: string, change: (xml: string) => string) => Promise<void>} */
  const rewrite = async (name, change) => {
    const xml = await zip.file(name)?.async('string');
    if (xml) zip.file(name, change(xml));
  };

  const stylesXml = (await zip.file('word/styles.xml')?.async('string')) ?? '';
  const styles = new Map(
    stylesXml.split(/(?=<w:style )/).map((xml) => [valueOf(xml, 'style', 'styleId'), xml]),
  );
  /** A style with those that it is based on. @type {(id?: string, depth?: number) => string} */
  const styleOf = (id, depth = 0) => {
    const xml = id && depth < 10 && styles.get(id);
    return xml ? xml + styleOf(valueOf(xml, 'basedOn'), depth + 1) : '';
  };
  const hiddenStyles = new Set([...styles.keys()].filter((id) => styleOf(id).match(VANISH)));

  /** @type {(table: string) => string} */
  const markTable = (table) => {
    const [own = ''] = table.split('</w:tbl>', 1);
    const style = own.includes('<w:tblBorders>') ? '' : styleOf(valueOf(own, 'tblStyle'));
    if (hasLines(own + style)) return table;
    return table.replace(/^<w:tblPr>/, `$&<w:tblStyle w:val="${BORDERLESS}"/>`);
  };
  await rewrite('word/document.xml', (xml) =>
    xml
      .replace(VANISH, `<w:highlight w:val="${HIDDEN}"/>`)
      .split(/(?=<w:tblPr>)/)
      .map(markTable)
      .join(''),
  );

  /**
   * By the `paragraphStyleId` of the level, which is made up for a level that has none.
   * @type {Map<string | undefined, { type?: string, start: number, indent: number }>}
   */
  const levels = new Map();
  await rewrite('word/numbering.xml', (xml) =>
    xml.replace(/(<w:lvl [^<>]*[^/]>)(.*?<\/w:lvl>)/gs, (level, start, rest) => {
      const id = valueOf(level, 'pStyle') ?? `level ${levels.size}`;
      levels.set(id, {
        type: listTypeOf(level),
        start: Number(valueOf(level, 'start') ?? 1),
        indent: Number(valueOf(level, 'ind', '(?:left|start)')),
      });
      return `${start}<w:pStyle w:val="${id}"/>${rest}`;
    }),
  );
  return { buffer: await zip.generateAsync({ type: 'nodebuffer' }), hiddenStyles, levels };
}
