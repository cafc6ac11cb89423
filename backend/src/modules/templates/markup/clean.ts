import { INLINE_TAGS, parseHtml, toHtml } from './html.js';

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

/** A template's text as it is stored: safe to show in a browser, and with each field in one piece. */
export function cleanBody(given: string): { body: string; warnings: string[] } {
  const { nodes, dropped } = parseHtml(given);
  const names = [...dropped].map((tag) => `<${tag}>`).join(', ');

  return {
    body: toHtml(nodes).replace(SPLIT_FIELD, mendField).trim(),
    warnings: names ? [`A template holds only text, lists and tables. Left out: ${names}`] : [],
  };
}
