import { searchText, type Span } from '#platform/records';
import type { Contact } from '#modules/people';

/** Scripts that put no space between words, in which each character counts as a word. */
const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]`;
const WORD = new RegExp(
  String.raw`${UNSPACED}\p{M}*|(?:(?!${UNSPACED})[\p{L}\p{M}])+|\p{N}+`,
  'gu',
);

/** A shorter phone or account number would be found in amounts and dates. */
const MIN_NUMBER_LENGTH = 6;

function wordsOf(text: string) {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: searchText(word),
    start: index,
    end: index + word.length,
  }));
}

function joined(text: string): string {
  return wordsOf(text).reduce((all, { word }) => all + word, '');
}

export const hasSeveralWords = (name: string) => wordsOf(name).length > 1;

/** A contact's whole name, in either order. */
export function namesOf({ contact_first_name: first, contact_last_name: last }: Contact): string[] {
  return last ? [`${first} ${last}`, `${last} ${first}`] : [first];
}

/** A contact's ID, visa, phone and account numbers, and their email. */
export function numbersOf(contact: Contact): string[] {
  const { personal_phone: phone, personal_phone_code: code } = contact;
  const long = [phone, phone && `${code ?? ''}${phone}`, contact.banking_account_number].filter(
    (number) => joined(number ?? '').length >= MIN_NUMBER_LENGTH,
  );
  return [contact.contact_id_number, contact.visa_number, contact.personal_email, ...long].filter(
    (number) => number != null,
  );
}

/**
 * Where a text has any of the names, as whole words however they are joined: `TanMeiLing_IC.pdf` has
 * "Tan Mei Ling", and `Tang` has no "Tan".
 */
export function findMentions(text: string, names: string[]): Span[] {
  const wanted = names.map(joined);
  const words = wordsOf(text);
  const spans: Span[] = [];

  for (const [first, { start }] of words.entries()) {
    let run = '';
    for (let last = first; wanted.some((name) => name.startsWith(run)); last += 1) {
      const next = words[last];
      if (!next) break;

      run += next.word;
      if (!wanted.includes(run)) continue;

      const previous = spans.at(-1);
      if (previous && start < previous[1]) previous[1] = Math.max(previous[1], next.end);
      else spans.push([start, next.end]);
    }
  }
  return spans;
}

export const mentions = (text: string, names: string[]) => findMentions(text, names).length > 0;
