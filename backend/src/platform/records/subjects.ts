import { resourceNameOf, type RecordType } from './record-type.js';

/*
 * A subject is the record, of any type, that a document or a comment is attached to. Field rules
 * and SQL cannot have `RecordTypes` injected, so they read the types from here, inside a function.
 */

let registered: readonly RecordType[] = [];

export function registerSubjectTypes(types: readonly RecordType[]): void {
  // Traces and the settings have no page, and a comment is itself only a remark on its subject.
  registered = types.filter(
    ({ isAccessLog, wording, subjectField }) =>
      !isAccessLog && !wording?.fixedName && !subjectField,
  );
}

/** The types that a record of the type `attachment` can be attached to, which exclude its own. */
export const subjectTypes = (attachment?: string) =>
  registered.filter(({ name }) => name !== attachment);

/** What a spelling of `entity_type` means. `tenant` means a contact of the resource `tenants`. */
interface SubjectKind {
  type: RecordType;
  noun: string;
  resource?: string;
}

function spellingsOf(type: RecordType): [string, SubjectKind][] {
  const spell = (words: string[], kind: SubjectKind) =>
    words.map((word): [string, SubjectKind] => [word, kind]);

  // The type's own words come last, so that they win over a resource that has the same noun.
  return [
    ...Object.entries(type.nouns ?? {}).flatMap(([resource, noun]) =>
      spell([noun, resource], { type, noun, resource }),
    ),
    ...spell([type.name, type.noun.one, resourceNameOf(type.table)], { type, noun: type.noun.one }),
  ];
}

/** Letter case does not count, and hyphens, underscores and spaces are the same. */
export const normaliseSpelling = (word: string) => word.toLowerCase().replace(/[_ ]/g, '-');

/** A type is known by its name, its noun and its resource: `property-lease`, `lease`, `property-leases`. */
export function subjectKinds(attachment: string): Map<string, SubjectKind> {
  const spellings = subjectTypes(attachment).flatMap(spellingsOf);
  return new Map(spellings.map(([word, kind]) => [normaliseSpelling(word), kind]));
}
