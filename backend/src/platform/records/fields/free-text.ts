import { sql, type RawBuilder } from 'kysely';

/* Text that people type or banks send, and the ID and account numbers that it may hold. */

const FREE_TEXT =
  /(^|_)(description|reason|because|notes|title)$|^(reference|file_name|ignored|subject|body)$/;

/** By its name, in a record's state, an answer, a history or a `reporting` view. */
export const isFreeText = (name: string) => FREE_TEXT.test(name);

const DIGITS = [
  String.raw`\d(?:-?\d){8,}`,
  String.raw`\d{3,4}(?: \d{3,6}){2,}(?: \d)?`,
  // The groups of a local bank account, which no date has.
  String.raw`\d{3}[ ./](?:\d{5,6}[ ./]\d{1,3}|\d{3}[./]\d{3}[./]\d)`,
  // Eight digits that begin like this are a phone number, which is not private.
  String.raw`(?![3689]\d{7})\d{7,8}`,
].join('|');

/**
 * Seven digits or more, with the letters of an ID number around them. Dates, amounts with cents and
 * numbers after a plus are left alone. JavaScript and PostgreSQL read it alike.
 */
const PRIVATE_NUMBER = String.raw`(?:(?<![a-z])[a-z]{1,2})?(?<![\d+])(?:${DIGITS})(?!\d|\.\d\d(?!\d))(?:[a-z](?![a-z]))?`;
export const PRIVATE_NUMBERS = new RegExp(PRIVATE_NUMBER, 'gi');

const SHOWN_CHARACTERS = 4;

/** `*****567D`, the form that Singapore's data protection guidelines give. */
export function mask(value: string): string {
  const characters = [...value];
  const shown = characters.length > SHOWN_CHARACTERS ? characters.slice(-SHOWN_CHARACTERS) : [];
  return '*'.repeat(characters.length - shown.length) + shown.join('');
}

export const privateNumbersIn = (text: string): string[] => text.match(PRIVATE_NUMBERS) ?? [];

export const maskNumbersIn = (text: string) => text.replace(PRIVATE_NUMBERS, mask);

/**
 * Puts the numbers of `original` back into a text that somebody read masked and then edited. A number
 * that would not be masked again where it now stands is left out, or editing would reveal it.
 */
export function restoreNumbers(edited: string, original: string): string {
  return privateNumbersIn(original).reduce((text, number) => {
    const restored = text.replace(mask(number), number);
    return maskNumbersIn(restored) === maskNumbersIn(text) ? restored : text;
  }, edited);
}

export function maskNumbersInSql(text: RawBuilder<unknown>) {
  return sql<string>`regexp_replace(${text}, ${PRIVATE_NUMBER}, '*********', 'gi')`;
}
