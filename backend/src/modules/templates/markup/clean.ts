import { INLINE_TAGS, parseHtml, plainText, toHtml } from './html.js';

const FORMAT = `</?(?:${INLINE_TAGS.join('|')})>`;
const FORMATS = new RegExp(FORMAT, 'g');
const INSIDE = `(?:[^{}<]|${FORMAT})*`;
/** `{{ … }}` or `{% … %}`, with any formatting that starts or ends inside it. */
const SPLIT_FIELD = new RegExp(
  String.raw`\{(?:${FORMAT})*(?:\{${INSIDE}\}(?:${FORMAT})*|%${INSIDE})\}`,
  'g',
);
const BEFORE_NAME = new RegExp(String.raw`^(?:[{%\s]|${FORMAT})*`);

/** Undoes what editors do to a field. It takes the formatting that the start of its name has. */
function mendField(field: string): string {
  const start = BEFORE_NAME.exec(field)?.[0].length ?? 0;
  const formatsIn = (part: string) => part.match(FORMATS)?.join('') ?? '';
  const text = field
    .replace(FORMATS, '')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/“([^“”]*)”/g, '"$1"')
    .replace(/‘([^‘’]*)’/g, "'$1'");

  return formatsIn(field.slice(0, start)) + text + formatsIn(field.slice(start));
}

/** How other programs and people mark a blank: `«Rent»`, `{tenant.name}` or `[Tenant Name]`. */
const PLACEHOLDER = /«[^«»\n]{1,60}»|(?<!\{)\{[^{}%\n]{1,60}\}(?!\})|\[[^[\]\n]{3,60}\]/g;
const MAX_PLACEHOLDERS_NAMED = 10;

/** A template's text as it is stored: safe to show in a browser, and with each field in one piece. */
export function cleanBody(given: string): { body: string; warnings: string[] } {
  const { nodes, dropped } = parseHtml(given);
  const names = [...dropped].map((tag) => `<${tag}>`).join(', ');

  const body = toHtml(nodes).replace(SPLIT_FIELD, mendField).trim();
  const blanks = [...new Set(plainText(body).match(PLACEHOLDER))]
    .slice(0, MAX_PLACEHOLDERS_NAMED)
    .join(', ');

  const warnings = [
    names && `A template holds only text, lists and tables. Left out: ${names}`,
    blanks && `These are not fields, and will print as they are: ${blanks}. Use Insert Field`,
  ];
  return { body, warnings: warnings.filter(Boolean) };
}
