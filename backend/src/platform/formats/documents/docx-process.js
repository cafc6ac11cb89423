/*
 * Turns a DOCX file into HTML. mammoth reads it, and the HTML is written here, since mammoth's own has
 * no alignment, drops the numbers of headings, and restarts a list after each unnumbered paragraph.
 */

import escapeHtml from 'escape-html';
import mammoth from 'mammoth';
import { serveParser } from '../serve-parser.js';
import { BORDERLESS, HIDDEN, markDocx } from './docx-marks.js';

/**
 * @typedef {{ level: string, isOrdered: boolean, paragraphStyleId?: string }} Level One object for each level of a list style.
 * @typedef {object} Part An element of mammoth's model of a document.
 * @property {string} type
 * @property {Part[]} [children]
 * @property {string} [value]
 * @property {string} [styleId]
 * @property {string | null} [highlight]
 * @property {string} [verticalAlignment]
 * @property {number | null} [fontSize]
 * @property {{ start: string | null }} [indent]
 * @property {string | null} [styleName]
 * @property {string | null} [alignment]
 * @property {Level | null} [numbering]
 * @property {string} [breakType]
 * @property {number} [colSpan]
 * @property {number} [rowSpan]
 * @property {boolean} [isHeader]
 * @property {boolean} [checked]
 * @property {boolean} [isBold]
 * @property {boolean} [isItalic]
 * @property {boolean} [isUnderline]
 * @property {boolean} [isStrikethrough]
 */

/** @type {Record<string, string>} */
const LEFT_OUT = {
  image: 'Pictures were left out. The letterhead has the logo from Settings.',
  noteReference: 'Footnotes and endnotes were left out.',
  commentReference: 'Comments were left out.',
};
const RENUMBERED =
  'Clauses are numbered afresh, as 1., 1.1, (1), (a), (A), (i) or (I), without a word such as "Article". A list that Word restarts may run on. Check the numbers, and any references to them.';
const PLACED =
  'Check that each unnumbered paragraph among the clauses, such as a proviso, is under the right one.';
const NO_HIDDEN = 'Hidden text was left out.';
const LEVELLED = 'Raised or lowered text is now on the line, except for raised digits.';
const NO_HEADERS = 'Headers and footers were left out. Each page gets the title and its number.';
const UNREADABLE = 'Some objects, such as charts or equations, were left out.';

/** @type {Record<string, string>} */
const ALIGNMENTS = { center: 'center', right: 'right', end: 'right', both: 'justify' };
const PAGE_BREAK = '<hr class="page-break">';

/** A process reads one file. */
const notes = new Set();
/** @type {Awaited<ReturnType<typeof markDocx>>} */
let marks;

/** In points. A paragraph that is all this large is a title, whatever its style. */
const TITLE_SIZE = 16;

/** @type {(part: Part) => string} */
const textOf = (part) => part.value ?? (part.children ?? []).map(textOf).join('');

/** @type {(part: Part) => string} */
function shifted(part) {
  const text = textOf(part);
  if (part.verticalAlignment === 'superscript' && /^\d+$/.test(text)) {
    return text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
  }
  if (!/^(st|nd|rd|th|\s*)$/.test(text)) notes.add(LEVELLED);
  return '';
}

/** @type {(tag: string, isWanted: unknown, html: string) => string} */
const within = (tag, isWanted, html) => (isWanted && html ? `<${tag}>${html}</${tag}>` : html);

/** @type {(part: Part) => string} */
function inline(part) {
  if (part.highlight === HIDDEN || marks.hiddenStyles.has(part.styleId ?? '')) {
    notes.add(NO_HIDDEN);
    return '';
  }
  if (part.type in LEFT_OUT) notes.add(LEFT_OUT[part.type]);
  if (part.type === 'text') return escapeHtml(part.value);
  if (part.type === 'tab') return ' ';
  if (part.type === 'checkbox') return part.checked ? '[x]' : '[ ]';
  if (part.type === 'break') return part.breakType === 'page' ? '' : '<br>';

  const raised = part.verticalAlignment?.endsWith('script') && shifted(part);
  const html = raised || (part.children ?? []).map(inline).join('');
  const marked = within('u', part.isUnderline, within('s', part.isStrikethrough, html));
  const isBold = part.isBold || part.styleName === 'Strong';
  return within('strong', isBold, within('em', part.isItalic, marked));
}

/** @type {(part: Part) => boolean} */
const breaksPage = (part) => part.breakType === 'page' || (part.children ?? []).some(breaksPage);

/** The title is `h1`, so Word's headings start at `h2`. @type {(part: Part) => string} */
function tagOf({ styleName, numbering, children = [] }) {
  const level = /^heading (\d)/i.exec(styleName ?? '')?.[1];
  if (level) return `h${Math.min(Number(level) + 1, 4)}`;
  const runs = children.filter((run) => textOf(run).trim());
  const isLarge =
    !numbering && runs.length > 0 && runs.every((run) => (run.fontSize ?? 0) >= TITLE_SIZE);
  return isLarge || /^title$/i.test(styleName ?? '') ? 'h1' : 'p';
}

/** @type {(part: Part) => string} */
function paragraph(part) {
  const html = inline(part);
  const [tag, align] = [tagOf(part), ALIGNMENTS[part.alignment ?? '']];
  const text = html.trim() && `<${tag}${align ? ` align="${align}"` : ''}>${html}</${tag}>`;
  if (!breaksPage(part)) return text;

  const first = part.children?.find((run) => breaksPage(run) || inline(run));
  return first && breaksPage(first) ? PAGE_BREAK + text : text + PAGE_BREAK;
}

/** @type {(part: Part) => string} */
function table({ children: rows = [], styleId }) {
  const html = rows.map(({ children: cells = [], isHeader }) => {
    const tag = isHeader ? 'th' : 'td';
    const row = cells.map(
      ({ children = [], colSpan, rowSpan }) =>
        `<${tag} colspan="${colSpan}" rowspan="${rowSpan}">${blocks(children, true)}</${tag}>`,
    );
    return within('tr', true, row.join(''));
  });
  const start = styleId === BORDERLESS ? '<table class="borderless">' : '<table>';
  return rows.length > 0 ? `${start}${html.join('')}</table>` : '';
}

/**
 * Word's lists are flat paragraphs that each have a level. A cell keeps its blank lines, which are
 * room to sign in.
 * @type {(parts: Part[], isCell?: boolean) => string}
 */
function blocks(parts, isCell) {
  /** @type {Level[]} */
  const open = [];
  /** @type {Map<Level, number>} */
  const counts = new Map();
  let html = '';

  /** @type {(keep: (innermost: Level) => boolean) => void} */
  const closeUntil = (keep) => {
    for (let last; (last = open.at(-1)) && !keep(last); open.pop()) {
      html += last.isOrdered ? '</li></ol>' : '</li></ul>';
    }
  };

  for (const [index, part] of parts.entries()) {
    const content = part.type === 'table' ? table(part) : paragraph(part);
    const level = part.numbering;
    if (!content) {
      if (isCell && parts.length > 1 && !textOf(part)) html += '<p></p>';
      continue;
    }

    if (!level) {
      // It belongs to the clause whose text it lines up with, or else to the one that the next
      // subclause follows, so that the numbers run on.
      const next = open.length > 0 && parts.slice(index).find(({ numbering }) => numbering);
      const nextDepth = next ? Number(next.numbering?.level) : 0;
      const indent = Number(part.indent?.start ?? 0);
      if (open.length > 1 && part.type !== 'table') notes.add(PLACED);
      closeUntil(
        (last) =>
          (indent > 0 && indent >= (marks.levels.get(last.paragraphStyleId)?.indent ?? NaN)) ||
          (nextDepth > 0 && Number(last.level) <= nextDepth),
      );
    } else {
      const depth = Number(level.level);
      const isUnderClause = (/** @type {Level} */ last) => last.isOrdered && !level.isOrdered;
      closeUntil((last) => last === level || Number(last.level) < depth || isUnderClause(last));

      const { type = '', start = 1 } = marks.levels.get(level.paragraphStyleId) ?? {};
      const count = (counts.get(level) ?? start - 1) + 1;
      if (level.isOrdered) {
        notes.add(RENUMBERED);
        for (const other of counts.keys()) if (Number(other.level) > depth) counts.delete(other);
        counts.set(level, count);
      }
      if (open.at(-1) === level) html += '</li>';
      else {
        html += level.isOrdered ? `<ol start="${count}" type="${type}">` : '<ul>';
        open.push(level);
      }
      html += '<li>';
    }
    html += content;
  }
  closeUntil(() => false);
  return html;
}

/**
 * @param {import('./read-docx.js').DocxTask} task
 * @returns {Promise<import('./read-docx.js').DocxResult>}
 */
async function convert({ content, maxCharacters }) {
  let html = '';
  const transformDocument = (/** @type {Part} */ document) => {
    // Word splits a text into many runs of one style.
    html = blocks(document.children ?? []).replace(/<\/(strong|em|u|s)><\1>/g, '');
    return { ...document, children: [] };
  };

  try {
    marks = await markDocx(content);
    const { messages } = await mammoth.convertToHtml(
      { buffer: marks.buffer },
      { transformDocument },
    );
    if (messages.some(({ message }) => /oMath|OLEObject|chart/.test(message)))
      notes.add(UNREADABLE);
  } catch {
    return { failure: 'damaged' };
  }
  if (content.includes('word/header') || content.includes('word/footer')) notes.add(NO_HEADERS);
  return html.length > maxCharacters ? { failure: 'long' } : { html, notes: [...notes] };
}

await serveParser(convert);
