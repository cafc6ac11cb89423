import { wordsOf } from './description.js';

/** Son of, daughter of: bin, binte, s/o, d/o, a/l, a/p and their short forms. */
const PATRONYMIC = /^(bin|binte|binti|bte|bt|[bsdoalp])$/;
const COMPANY_SUFFIX = /^(pte|private|ltd|limited|llp)$/;
const MUHAMMAD = /^(m[ou]hamm?[ae]d|m[ou]hd|md)$/;

export const isNameParticle = (word: string) => PATRONYMIC.test(word) || COMPANY_SUFFIX.test(word);

export const nameWordsOf = (text: string) =>
  wordsOf(text).map((word) => word.replace(MUHAMMAD, 'mohd'));

function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]}${word}`);
}

/** How a bank may shorten a name: without bin or d/o, Pte Ltd, or an English name before or after. */
function shortFormsOf(words: string[]): string[][] {
  const core = words.filter(
    (word, at) =>
      at === 0 || !(COMPANY_SUFFIX.test(word) || (at < words.length - 1 && PATRONYMIC.test(word))),
  );
  return [
    ...(core.length < words.length ? [core] : []),
    // A three-word name is not shortened, since too many people share two of its words.
    ...(core.length > 3 ? [core.slice(1), core.slice(0, -1)] : []),
  ];
}

/** The words of a name that appear unchanged in all of its short forms. */
export function requiredWordsOf(name: string): string[] {
  const words = wordsOf(name);
  const forms = shortFormsOf(words);
  return words.filter((word) => !MUHAMMAD.test(word) && forms.every((form) => form.includes(word)));
}

interface Spelling<Person> {
  person: Person;
  words: string[];
}

/** Finds the people whose name is in a text, in any word order, and also joined as in MEILING. */
export class NameIndex<Person extends { name: string }> {
  private readonly byWord = new Map<string, Spelling<Person>[]>();

  constructor(people: Person[]) {
    for (const person of people) {
      const whole = nameWordsOf(person.name);
      for (const words of [whole, ...shortFormsOf(whole)]) this.add({ person, words });
    }
  }

  namedIn(text: string): Person[] {
    const written = nameWordsOf(text);
    const present = new Set([...written, ...pairsOf(written)]);
    const isPresent = (word: string, at: number, words: string[]) =>
      [word, word + (words[at + 1] ?? ''), (words[at - 1] ?? '') + word].some((one) =>
        present.has(one),
      );

    const candidates = new Set([...present].flatMap((word) => this.byWord.get(word) ?? []));
    const found = [...candidates].filter(({ words }) => words.every(isPresent));
    return [...new Set(found.map(({ person }) => person))];
  }

  private add(spelling: Spelling<Person>): void {
    // The longest word of a name is the least likely to be shared.
    const [key] = [...spelling.words].sort((a, b) => b.length - a.length);
    if (!key) return;

    for (const word of new Set([key, ...pairsOf(spelling.words)])) {
      const spellings = this.byWord.get(word) ?? [];
      spellings.push(spelling);
      this.byWord.set(word, spellings);
    }
  }
}
