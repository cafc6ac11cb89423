import { getCountries, getCountryCallingCode, parsePhoneNumberFromString } from 'libphonenumber-js';

const SINGAPORE = '65';
const CALLING_CODES = new Set<string>(getCountries().map((one) => getCountryCallingCode(one)));

const textOf = (value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cf}/gu, '').trim() : '';

/** Nothing, unless the whole text is one valid number. A `+` of its own goes before the code. */
export function parsePhone(code: unknown, number: unknown) {
  const text = textOf(number).replace(/^\(\+/, '+(').replace(/^00/, '+');
  const callingCode = textOf(code).replace(/^0+|[\s()+-]/g, '') || SINGAPORE;

  // A code such as +1 242 has part of the number in it.
  const phone = CALLING_CODES.has(callingCode)
    ? parsePhoneNumberFromString(text, { defaultCallingCode: callingCode, extract: false })
    : parsePhoneNumberFromString(text.replace(/^(?!\+)/, `+${callingCode} `), { extract: false });
  return phone?.isValid() ? phone : undefined;
}

/** Nothing, if the two already dial the number when they are joined, or if they are no number. */
function mended(code: unknown, number: unknown): [code: string, number: string] | undefined {
  const phone = parsePhone(code, number);
  if (!phone) return undefined;

  const typed = String(number);
  const joined = (textOf(code) || (typed.startsWith('+') ? '' : `+${SINGAPORE}`)) + typed;
  if (joined.replace(/[\s()-]/g, '') === phone.number) return undefined;

  const [ownCode = '', ...groups] = phone.formatInternational().split(' ');
  // An extension alone is no reason to rewrite a number.
  if (phone.ext && joined.replace(/\D/g, '') === phone.number.slice(1) + phone.ext)
    return undefined;
  return [ownCode, groups.join(' ').replace(/^(\d{4})(\d{4})$/, '$1 $2')];
}

/** Each key that ends in `phone` has its country's code under the same key and `_code`. */
const phoneKeysIn = (values: object) => Object.keys(values).filter((key) => key.endsWith('phone'));

/**
 * Gives each phone its country's code once, and no prefix for calls within the country. Whoever
 * reads them can then join the code and the number, and needs no rules for any country.
 */
export function withPhonesMended<Values extends object>(values: Values): Values {
  const given: Record<string, unknown> = Object.fromEntries(Object.entries(values));

  for (const key of phoneKeysIn(values)) {
    const phone = given[key] ? mended(given[`${key}_code`], given[key]) : undefined;
    if (phone) [given[`${key}_code`], given[key]] = phone;
  }
  if (Array.isArray(given.alternate_contacts)) {
    given.alternate_contacts = given.alternate_contacts.map(withPhonesMended);
  }
  return given as Values;
}

/** A change to a phone or its code becomes one to both, since either may be what was mended. */
export function withWholePhones<Values extends object>(changes: Partial<Values>, shown: Values) {
  const after = Object.entries(withPhonesMended({ ...shown, ...changes }));
  const subject = (key: string) => key.replace(/(?<=phone)_code$/, '');
  const changed = new Set(Object.keys(changes).map(subject));

  return Object.fromEntries(after.filter(([key]) => changed.has(subject(key)))) as Partial<Values>;
}

/**
 * What a search has to find a phone in, however it is written. A spelling with spaces needs no place
 * of its own, since each word is looked for alone. A `+` keeps digits from being masked as an account's.
 */
export function phoneSpellings(code: string | null | undefined, number: string | null | undefined) {
  if (!number) return [];

  const digitsOf = (text: string) => text.replace(/\D/g, '');
  const phone = parsePhone(code, number);
  const whole = phone?.number ?? `+${digitsOf(`${code ?? ''}${number}`)}`;
  const national = phone?.formatNational() ?? number;
  const digits = digitsOf(national);
  const others = [number, national, `+${digits}`];
  if (digits.length === 8) others.push(`${digits.slice(0, 4)}-${digits.slice(4)}`);

  const isInWhole = (text: string) => text.split(/[\s+]/).every((word) => whole.includes(word));
  return [whole, ...new Set(others.filter((text) => !isInWhole(text)))];
}
