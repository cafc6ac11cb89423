import { Drop, Liquid, LiquidError } from 'liquidjs';
import { toCents } from '#common/money';
import { capitalise } from '#common/terms';
import { TEMPLATE_LIMITS } from '#common/templates';
import { valuesOf, type Facts, type FieldValue } from '../fields/catalogue.js';
import { writeMoney } from '../fields/formats.js';
import { TAG_MARK } from './compile.js';
import { escapeText, INLINE_TAGS, TemplateError } from './html.js';

/** Far more than the most pages can hold, so only a loop that has run away meets it. */
const MAX_MERGED_CHARACTERS = 3 * TEMPLATE_LIMITS.characters;
const MERGE_TIMEOUT_MS = 2000;

/** A currency sign that was typed before an amount, which brings its own. */
const TYPED_SIGN = new RegExp(
  String.raw`(?<![A-Za-z])(?:S?\$|SGD)\s*(?=(?:</?(?:${INLINE_TAGS.join('|')})>|${TAG_MARK})*−?S\$\d)`,
  'g',
);

export const tooLong = () =>
  new TemplateError(`The document would have more than ${TEMPLATE_LIMITS.pages} pages`);

/** A condition compares the value itself, such as `1450`. Only printing it gives `S$1,450.00`. */
class Field extends Drop {
  constructor(readonly field: FieldValue) {
    super();
  }

  override valueOf() {
    return this.field.value;
  }
}

const recased = (change: (text: string) => string) => (given: unknown) => {
  if (!(given instanceof Field)) return change(String(given));
  const { text } = given.field;
  return new Field({ ...given.field, text: text && change(text) });
};

/** In place of Liquid's own, which would turn a missing value into an empty text. */
const FILTERS = {
  upcase: recased((text) => text.toUpperCase()),
  downcase: recased((text) => text.toLowerCase()),
  capitalize: recased(capitalise),
  default(given: unknown, fallback: unknown) {
    if (!(given instanceof Field) || given.field.text !== undefined) return given;
    const isAmount = given.field.type === 'money' && typeof fallback === 'number';
    return isAmount ? writeMoney(toCents(fallback)) : fallback;
  },
};

/** Fills in a compiled template. A printed field that has no value shows its label, and is returned. */
export function merge(source: string, facts: Facts): { html: string; missing: FieldValue[] } {
  const missing = new Map<string, FieldValue>();
  let printed = 0;

  function print(given: unknown): string {
    const field = given instanceof Field ? given.field : undefined;
    if (field && field.text === undefined) {
      missing.set(field.label, field);
      return `<strong>[${escapeText(field.label)}]</strong>`;
    }
    const text = field?.text ?? String(given);
    if ((printed += text.length) > MAX_MERGED_CHARACTERS) throw tooLong();
    return escapeText(text.replaceAll(TAG_MARK, ''));
  }

  const liquid = new Liquid({
    // With templates in memory, and none there, the engine has no file system.
    templates: {},
    ownPropertyOnly: true,
    strictFilters: true,
    strictVariables: true,
    outputEscape: print,
    parseLimit: 20 * TEMPLATE_LIMITS.characters,
    renderLimit: MERGE_TIMEOUT_MS,
    memoryLimit: 10 * MAX_MERGED_CHARACTERS,
  });
  for (const [name, filter] of Object.entries(FILTERS)) liquid.registerFilter(name, filter);

  try {
    const scope = valuesOf(facts, (field) => new Field(field));
    const html = liquid.parseAndRenderSync(source, scope) as string;
    if (html.length > MAX_MERGED_CHARACTERS) throw tooLong();
    return { html: html.replace(TYPED_SIGN, ''), missing: [...missing.values()] };
  } catch (error) {
    if (!(error instanceof LiquidError)) throw error;
    if (error.originalError instanceof TemplateError) throw error.originalError;
    const [reason] = error.message.split(', line:');
    throw new TemplateError(`The template could not be filled in: ${reason}`);
  }
}
