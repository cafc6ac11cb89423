import { PRIVATE_NUMBERS, type Span } from '#platform/records';
import { fullName, type Contact } from '#modules/people';
import { isBankingTerm } from '../text/description.js';
import { isNameParticle, NameIndex, nameWordsOf } from '../text/name-index.js';

/** A contact who is not erased. */
export interface OtherPerson extends Pick<Contact, 'contact_id_number' | 'banking_account_number'> {
  id: string;
  name: string;
}

/** A shorter number would be found inside amounts and dates. */
const MIN_IDENTIFIER_LENGTH = 6;

const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;
const NAME_SEPARATOR = /^[\s,./_-]*$/;

/** Scripts that put no space between words. */
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

const uniqueNonEmpty = (values: (string | null | undefined)[]) =>
  [...new Set(values)].filter((value): value is string => Boolean(value));

/** Matches a number, an email or an unspaced name, with or without its spaces and punctuation. */
function patternFor(value: string): RegExp {
  const characters = value.match(/[\p{L}\p{M}\p{N}]/gu) ?? [];
  return new RegExp(characters.join(String.raw`[\s./@_+-]?`), 'giu');
}

const alphanumeric = (number: string) => number.replace(/[^a-z\d]/gi, '').toLowerCase();

const spanOf = ({ index, 0: found }: RegExpExecArray): Span => [index, index + found.length];

function mergeSpans(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** Finds one person in free text, by every name and number that their contact has ever had. */
export class Mentions {
  /** Names of several words. A single word is too common to search for outside the person's account. */
  readonly fullNames: string[];
  readonly identifiers: string[];

  private readonly patterns: RegExp[];
  private readonly words: string[];
  private readonly index: NameIndex<{ name: string }>;
  private readonly others: NameIndex<OtherPerson>;
  private readonly othersNumbers: Set<string>;

  constructor(versions: Contact[], others: OtherPerson[]) {
    const names = uniqueNonEmpty(
      versions.flatMap((one) => [fullName(one), one.banking_account_name]),
    );
    const numbers = versions.flatMap((one) => [
      one.contact_id_number,
      one.visa_number,
      one.banking_account_number,
      one.personal_phone,
      one.personal_email,
    ]);

    this.fullNames = names.filter((name) => nameWordsOf(name).length > 1);
    this.identifiers = [
      ...uniqueNonEmpty(numbers).filter((one) => alphanumeric(one).length >= MIN_IDENTIFIER_LENGTH),
      ...names.filter((name) => UNSPACED_SCRIPT.test(name) && name.length > 1),
    ];
    this.patterns = this.identifiers.map(patternFor);
    this.words = [...new Set(names.flatMap(nameWordsOf))];
    this.index = new NameIndex(this.fullNames.map((name) => ({ name })));
    this.others = new NameIndex(others);
    this.othersNumbers = new Set(
      uniqueNonEmpty(
        others.flatMap((one) => [one.contact_id_number, one.banking_account_number]),
      ).map(alphanumeric),
    );
  }

  othersIn(text: string): OtherPerson[] {
    return this.others.namedIn(text);
  }

  /** The parts of a text that identify the person. On their own account, a first name is enough. */
  spansIn(text: string, isOnAccount: boolean): Span[] {
    const identifiers = this.patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(spanOf));
    const othersWords = this.othersIn(text).map(({ name }) => nameWordsOf(name));
    const isNamed = this.index.namedIn(text).some(({ name }) => {
      const hasNamesake = othersWords.some((words) =>
        nameWordsOf(name).every((word) => words.includes(word)),
      );
      return isOnAccount || !hasNamesake;
    });
    const isAboutThem = isNamed || identifiers.length > 0;
    if (!isAboutThem && !isOnAccount) return [];

    const names = this.runsIn(text).filter(({ words }) => {
      if (isAboutThem && words.length > 1) return true;
      return words.some(
        (word) =>
          !isBankingTerm(word) && !isNameParticle(word) && !othersWords.flat().includes(word),
      );
    });
    const numbers = isAboutThem || othersWords.length === 0 ? this.numbersIn(text) : [];
    return mergeSpans([...identifiers, ...names.map(({ span }) => span), ...numbers]);
  }

  /** For a person who is already erased: all numbers and words, except banking terms and others' names. */
  unknownSpansIn(text: string): Span[] {
    const othersWords = this.othersIn(text).flatMap(({ name }) => nameWordsOf(name));
    const isKnown = (word: string) =>
      word.length < 2 || isBankingTerm(word) || othersWords.includes(word);
    const words = [...text.matchAll(WORD)].filter(([word]) => !nameWordsOf(word).every(isKnown));
    return mergeSpans([...words.map(spanOf), ...this.numbersIn(text)]);
  }

  /** The ID and account numbers that are on no other contact's record. */
  private numbersIn(text: string): Span[] {
    const numbers = [...text.matchAll(PRIVATE_NUMBERS)];
    return numbers.filter(([number]) => !this.othersNumbers.has(alphanumeric(number))).map(spanOf);
  }

  /** Banks join words, as in MEILING, and put OTHR straight before what the payer typed. */
  private partsOf(word: string): string[] | undefined {
    if (word === '') return [];

    for (const part of [...this.words, 'othr']) {
      const rest = word.startsWith(part) && this.partsOf(word.slice(part.length));
      if (rest) return part === 'othr' ? rest : [part, ...rest];
    }
    return undefined;
  }

  /** Runs of consecutive words from the person's names. A word may be split, and the last truncated. */
  private runsIn(text: string) {
    const runs: { span: Span; words: string[] }[] = [];
    const written = [...text.matchAll(WORD)].map((match) => ({
      span: spanOf(match),
      word: nameWordsOf(match[0].replace(/['’]s$/i, '')).join(''),
    }));

    for (const [at, { span, word }] of written.entries()) {
      const [start, end] = span;
      const joined = [(written[at - 1]?.word ?? '') + word, word + (written[at + 1]?.word ?? '')];
      const isSplit = joined.some((whole) => this.words.includes(whole));
      const last = runs.at(-1);
      const continuesRun = last && NAME_SEPARATOR.test(text.slice(last.span[1], start));
      const isTruncated = continuesRun && this.words.some((whole) => whole.startsWith(word));
      const words = this.partsOf(word) ?? (isSplit || isTruncated ? [word] : []);
      if (words.length === 0) continue;

      if (continuesRun)
        runs.splice(-1, 1, { span: [last.span[0], end], words: [...last.words, ...words] });
      else runs.push({ span, words });
    }
    return runs;
  }
}
