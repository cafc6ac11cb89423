import { isDay } from '#common/calendar';
import { FIELD_TYPES, LISTS, type FieldType } from '../fields/catalogue.js';
import { TemplateError } from './html.js';

/* The part of Liquid that a template may use. Whatever is not spelled out here is refused. */

const FILTERS = ['upcase', 'downcase', 'capitalize', 'default'];

/** Without backslashes, so that Liquid and this check agree on where a text ends. */
const STRING = String.raw`"[^"\\]*"|'[^'\\]*'`;
const QUOTED = new RegExp(`^(${STRING})$`);
const TOKEN = new RegExp(String.raw`${STRING}|[=!<>]=|[|:<>]|[^\s|:<>=!]+|\S`, 'g');
const NUMBER = /^-?\d+(\.\d+)?$/;
const LITERAL = new RegExp(String.raw`^(${STRING}|-?\d+(\.\d+)?|true|false|nil|blank)$`);
const COMPARISONS = ['==', '!=', '<', '>', '<=', '>='];
const LOOP_FIELDS = new Map<string, FieldType>([
  ['forloop.index', 'number'],
  ['forloop.first', 'flag'],
  ['forloop.last', 'flag'],
]);

/** What each type is called, and a comparison that suits it. */
const FORMS: Record<FieldType, [noun: string, example: string]> = {
  day: ['a day', '> "2027-07-01"'],
  money: ['an amount', '> 1500, with no quotes, sign or commas'],
  number: ['a number', '> 6, with no quotes'],
  text: ['a text', '== "Yes"'],
  flag: ['true or false', '== true'],
};

/** The lists that are being looped over, by the name of their item. */
export type Loops = { item: string; list: string }[];

export const tokensOf = (inside: string): string[] => inside.match(TOKEN) ?? [];

/** `known` is the name by which the catalogue knows a field, or the list that it comes from. */
function checkField(name: string, loops: Loops): { known: string; type: FieldType } {
  const [first = '', ...rest] = name.split('.');
  const loop = loops.findLast(({ item }) => item === first);
  const type = loop
    ? LISTS.get(loop.list)?.get(rest.join('.'))?.type
    : (FIELD_TYPES.get(name) ?? (loops.length > 0 ? LOOP_FIELDS.get(name) : undefined));
  if (type) return { known: loop?.list ?? name, type };
  if (LISTS.has(first) && rest.join('.') === 'size') return { known: first, type: 'number' };

  throw new TemplateError(
    LISTS.has(name)
      ? `${name} is a list. Write {% for item in ${name} %}, or test ${name}.size`
      : `There is no field ${name}`,
  );
}

/** Checks the tokens of `{{ … }}`, and returns the fields that it reads. */
export function checkOutput([name = '', ...rest]: string[], loops: Loops): string[] | undefined {
  if (!name) return undefined;
  const fields = [checkField(name, loops).known];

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
    if (!QUOTED.test(fallback) && !NUMBER.test(fallback))
      fields.push(checkField(fallback, loops).known);
  }
  return fields;
}

function fits(type: FieldType, other: string, loops: Loops): boolean {
  const isFigure = (one: FieldType) => one === 'money' || one === 'number';
  if (QUOTED.test(other)) return type === 'text' || (type === 'day' && isDay(other.slice(1, -1)));
  if (NUMBER.test(other)) return isFigure(type);
  if (LITERAL.test(other)) return type === 'flag';

  const otherType = checkField(other, loops).type;
  return otherType === type || (isFigure(otherType) && isFigure(type));
}

/** Liquid compares unlike values without complaint, and would pick a clause by their spelling. */
function checkComparison([left = '', sign = '', right = '']: string[], loops: Loops): void {
  const [name, other] = LITERAL.test(left) ? [right, left] : [left, right];
  if (LITERAL.test(name))
    throw new TemplateError(`${left} ${sign} ${right} has no field. Write a field without quotes`);
  if (/^(nil|blank)$/.test(other) && /^[=!]=$/.test(sign)) return;

  const { type } = checkField(name, loops);
  if (fits(type, other, loops)) return;
  const [noun, example] = FORMS[type];
  throw new TemplateError(
    `${name} is ${noun}, and cannot be compared with ${other}. Write it like ${name} ${example}`,
  );
}

/** The same for the condition of an `if`: values, compared in pairs, and joined by `and` or `or`. */
export function checkCondition(tokens: string[], loops: Loops): string[] | undefined {
  const kindOf = (token: string) =>
    COMPARISONS.includes(token) ? '=' : token === 'and' || token === 'or' ? '&' : 'v';
  if (!/^v(=v)?(&v(=v)?)*$/.test(tokens.map(kindOf).join(''))) return undefined;

  for (const [index, token] of tokens.entries()) {
    if (kindOf(token) === '=') checkComparison(tokens.slice(index - 1, index + 2), loops);
  }
  return tokens
    .filter((token) => kindOf(token) === 'v' && !LITERAL.test(token))
    .map((name) => checkField(name, loops).known);
}

export function checkLoop([item = '', word, list = '', ...rest]: string[]) {
  if (word !== 'in' || !list) return undefined;
  if (!LISTS.has(list)) {
    throw new TemplateError(`There is no list ${list}. Use ${[...LISTS.keys()].join(', ')}`);
  }
  const isName = /^[a-z]\w*$/i.test(item) && !LITERAL.test(item) && !LISTS.has(item);
  return isName && rest.length === 0 ? { item, list } : undefined;
}
