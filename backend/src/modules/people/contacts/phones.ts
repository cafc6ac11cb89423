import { getCountries, getCountryCallingCode, parsePhoneNumberFromString } from 'libphonenumber-js';

const SINGAPORE = '65';
const CALLING_CODES = new Set<string>(getCountries().map((one) => getCountryCallingCode(one)));

const textOf = (value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cf}/gu, '').trim() : '';

/** Returns undefined unless the whole text is one valid number. A `+` prefix overrides `code`. */
export function parsePhone(code: unknown, number: unknown) {
  const text = textOf(number).replace(/^\(\+/, '+(').replace(/^00/, '+');
  const callingCode = textOf(code).replace(/^0+|[\s()+-]/g, '') || SINGAPORE;

  // A code such as +1 242 includes the start of the national number.
  const phone = CALLING_CODES.has(callingCode)
    ? parsePhoneNumberFromString(text, { defaultCallingCode: callingCode, extract: false })
    : parsePhoneNumberFromString(text.replace(/^(?!\+)/, `+${callingCode} `), { extract: false });
  return phone?.isValid() ? phone : undefined;
}

/** Returns undefined if the code and number are invalid, or already correct when joined. */
function normalised(code: unknown, number: unknown): [code: string, number: string] | undefined {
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

/** The country code of a field `x_phone` is in `x_phone_code`. */
const phoneKeysIn = (values: object) => Object.keys(values).filter((key) => key.endsWith('phone'));

/**
 * Moves each phone's country code into its code field, and drops any national prefix. Readers can
 * then join the code and the number without knowing any country's rules.
 */
export function withNormalisedPhones<Values extends object>(values: Values): Values {
  const given: Record<string, unknown> = Object.fromEntries(Object.entries(values));

  for (const key of phoneKeysIn(values)) {
    const phone = given[key] ? normalised(given[`${key}_code`], given[key]) : undefined;
    if (phone) [given[`${key}_code`], given[key]] = phone;
  }
  if (Array.isArray(given.alternate_contacts)) {
    given.alternate_contacts = given.alternate_contacts.map(withNormalisedPhones);
  }
  return given as Values;
}

/** Extends a change of a phone or its code to both, since normalising may have altered either. */
export function withPhoneAndCodePaired<Values extends object>(
  changes: Partial<Values>,
  shown: Values,
) {
  const after = Object.entries(withNormalisedPhones({ ...shown, ...changes }));
  const withoutCodeSuffix = (key: string) => key.replace(/(?<=phone)_code$/, '');
  const changed = new Set(Object.keys(changes).map(withoutCodeSuffix));

  return Object.fromEntries(
    after.filter(([key]) => changed.has(withoutCodeSuffix(key))),
  ) as Partial<Values>;
}

/**
 * The spellings of a phone for the search column. Spellings with spaces are not needed, since a
 * search matches each word separately. The `+` keeps digits from being masked as an account number.
 */
export function phoneSearchTerms(
  code: string | null | undefined,
  number: string | null | undefined,
) {
  if (!number) return [];

  const digitsOf = (text: string) => text.replace(/\D/g, '');
  const phone = parsePhone(code, number);
  const international = phone?.number ?? `+${digitsOf(`${code ?? ''}${number}`)}`;
  const national = phone?.formatNational() ?? number;
  const digits = digitsOf(national);
  const others = [number, national, `+${digits}`];
  if (digits.length === 8) others.push(`${digits.slice(0, 4)}-${digits.slice(4)}`);

  const isPartOfInternational = (text: string) =>
    text.split(/[\s+]/).every((word) => international.includes(word));
  return [international, ...new Set(others.filter((text) => !isPartOfInternational(text)))];
}
