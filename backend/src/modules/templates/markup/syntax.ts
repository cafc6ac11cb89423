import { FIELD_NAMES, LISTS } from '../fields/catalogue.js';
import { TemplateError } from './html.js';

/* The part of Liquid that a template may use. Whatever is not spelled out here is refused. */

const FILTERS = ['upcase', 'downcase', 'capitalize', 'default'];

/** Without backslashes, so that Liquid and this check agree on where a text ends. */
const STRING = String.raw`"[^"\\]*"|'[^'\\]*'`;
const QUOTED = new RegExp(`^(${STRING})$`);
const TOKEN = new RegExp(String.raw`${STRING}|[=!<>]=|[|:<>]|[^\s|:<>=!]+|\S`, 'g');
const LITERAL = new RegExp(String.raw`^(${STRING}|-?\d+(\.\d+)?|true|false|nil|blank)$`);
const COMPARISONS = ['==', '!=', '<', '>', '<=', '>='];
const LOOP_FIELDS = ['forloop.index', 'forloop.first', 'forloop.last'];

/** The lists that are being looped over, by the name of their item. */
export type Loops = { item: string; list: string }[];

export const tokensOf = (inside: string): string[] => inside.match(TOKEN) ?? [];

/** Returns the name by which the catalogue knows a field, or the list that it comes from. */
function checkField(name: string, loops: Loops): string {
  const [first = '', ...rest] = name.split('.');
  const loop = loops.findLast(({ item }) => item === first);
  if (loop && LISTS.get(loop.list)?.includes(rest.join('.'))) return loop.list;
  if (!loop && FIELD_NAMES.has(name)) return name;
  if (LISTS.has(first) && rest.join('.') === 'size') return first;
  if (loops.length > 0 && LOOP_FIELDS.includes(name)) return name;

  throw new TemplateError(
    LISTS.has(name)
      ? `${name} is a list. Write {% for item in ${name} %}, or test ${name}.size`
      : `There is no field ${name}`,
  );
}

/** Checks the tokens of `{{ … }}`, and returns the fields that it reads. */
export function checkOutput([name = '', ...rest]: string[], loops: Loops): string[] | undefined {
  if (!name) return undefined;
  const fields = [checkField(name, loops)];

  while (rest.length > 0) {
    const [bar, filter = ''] = rest.splice(0, 2);
    if (bar !== '|' || !filter) return undefined;
    if (!FILTERS.includes(filter)) {
      throw new TemplateError(`There is no filter ${filter}. Use ${FILTERS.join(', ')}`);
    }
    if (filter !== 'default') continue;

    const [colon, fallback = ''] = rest.splice(0, 2);
    if (colon !== ':' || !fallback) return undefined;
    if (/^["']/.test(fallback) && !QUOTED.test(fallback)) return undefined;
    if (!QUOTED.test(fallback)) fields.push(checkField(fallback, loops));
  }
  return fields;
}

/** The same for the condition of an `if`: values, compared in pairs, and joined by `and` or `or`. */
export function checkCondition(tokens: string[], loops: Loops): string[] | undefined {
  const kindOf = (token: string) =>
    COMPARISONS.includes(token) ? '=' : token === 'and' || token === 'or' ? '&' : 'v';
  if (!/^v(=v)?(&v(=v)?)*$/.test(tokens.map(kindOf).join(''))) return undefined;

  return tokens
    .filter((token) => kindOf(token) === 'v' && !LITERAL.test(token))
    .map((name) => checkField(name, loops));
}

export function checkLoop([item = '', word, list = '', ...rest]: string[]) {
  if (word !== 'in' || !list) return undefined;
  if (!LISTS.has(list)) {
    throw new TemplateError(`There is no list ${list}. Use ${[...LISTS.keys()].join(', ')}`);
  }
  const isName = /^[a-z]\w*$/i.test(item) && !LITERAL.test(item) && !LISTS.has(item);
  return isName && rest.length === 0 ? { item, list } : undefined;
}
