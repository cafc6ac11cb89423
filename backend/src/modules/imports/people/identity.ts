import { searchText } from '#platform/records';

/** A person's identifiers, from the strongest to the weakest. */
export type Identity = [idNumber?: string, email?: string, name?: string];

const IDENTIFIERS = [
  { field: 'contact_id_number', words: 'ID number' },
  { field: 'personal_email', words: 'email' },
  { field: 'name', words: 'name' },
] as const;

type Details = Partial<Record<string, unknown>>;

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

export function nameIn({ name, contact_first_name: first, contact_last_name: last }: Details) {
  return textOf(first)
    ? [first, last].flatMap((part) => textOf(part) ?? []).join(' ')
    : textOf(name);
}

export function identityIn(details: Details): Identity {
  return [textOf(details.contact_id_number), textOf(details.personal_email), nameIn(details)];
}

/** `the email "wei@example.com"`, and the field that it is in. */
export function strongestIdentifierOf(identity: Identity) {
  const level = identity.findIndex((value) => value !== undefined);
  const identifier = IDENTIFIERS[level];
  return identifier && { ...identifier, phrase: `the ${identifier.words} "${identity[level]}"` };
}

/** A bit mask of the identifiers that the person has and that are stronger than `level`. */
function strongerIdentifiers(level: number, identity: Identity): number {
  return identity.slice(0, level).reduce((bits, value, at) => (value ? bits | (1 << at) : bits), 0);
}

const keyOf = (level: number, bits: number, value: string) =>
  `${level} ${bits} ${searchText(value).replace(/\s+/g, ' ')}`;

/**
 * Two people are the same if they agree on the strongest identifier that both have. So a couple can
 * share an email, and people with the same name are told apart by email. A lookup takes constant
 * time.
 */
export class PeopleIndex<Person> {
  private readonly people = new Map<string, Person[]>();

  add(identity: Identity, person: Person): void {
    identity.forEach((value, level) => {
      if (!value) return;

      const key = keyOf(level, strongerIdentifiers(level, identity), value);
      const alike = this.people.get(key) ?? [];
      // Two matches are enough to know that the identity is ambiguous.
      this.people.set(key, [...alike, person].slice(0, 2));
    });
  }

  /** The strongest identifier that has a match, and up to two people who match it. */
  find(identity: Identity) {
    for (const [level, identifier] of IDENTIFIERS.entries()) {
      const value = identity[level];
      if (!value) continue;

      const own = strongerIdentifiers(level, identity);
      const [first, second] = [0, 1, 2, 3]
        .filter((bits) => (bits & own) === 0)
        .flatMap((bits) => this.people.get(keyOf(level, bits, value)) ?? []);
      if (first) return { first, second, by: identifier };
    }
    return undefined;
  }
}
