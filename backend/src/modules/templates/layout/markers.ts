const NUMERALS = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

function roman(number: number): string {
  const next = NUMERALS.find(([, value]) => value <= number);
  return next ? next[0] + roman(number - next[1]) : '';
}

/** After z come aa and bb, as in Word. */
const letters = (number: number) =>
  String.fromCharCode(97 + ((number + 25) % 26)).repeat(Math.ceil(number / 26));

const TYPE_AT_DEPTH = ['1.', '1.1', 'a', 'i'];

/** `1.`, `1.1`, `(a)`, `(i)` and then `(A)`, by depth, unless the list has a `type` of its own. */
export function markerOf(clause: number[], ownType?: string): string {
  const type = ownType ?? TYPE_AT_DEPTH[clause.length - 1] ?? 'A';
  const number = clause.at(-1) ?? 1;
  if (type === '1.1') return clause.join('.');
  if (type.includes('1')) return type.replace('1', String(number));

  const text = type.toLowerCase() === 'a' ? letters(number) : roman(number);
  return `(${type === type.toLowerCase() ? text : text.toUpperCase()})`;
}
