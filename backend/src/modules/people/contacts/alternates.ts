import { isDeepStrictEqual } from 'node:util';
import { changedValues, fieldNames, storedValues } from '#platform/records';
import { AlternateContact, AlternateFields, type ContactFields } from './fields.js';

/** The form prefills the phone code of each alternate contact, so a code alone counts as blank. */
function isBlank({ alternate_phone_code, ...rest }: AlternateContact): boolean {
  return Object.values(rest).every((value) => value == null);
}

function withoutBlanks(alternates: AlternateContact[]): AlternateContact[] {
  return alternates
    .filter((alternate) => !isBlank(alternate))
    .map((alternate) => storedValues(AlternateContact, alternate));
}

function resolveList(wanted: Partial<ContactFields>, current: AlternateContact[]) {
  const list =
    wanted.alternate_contacts === undefined
      ? current
      : withoutBlanks(wanted.alternate_contacts ?? []);
  if (!isDeepStrictEqual(list, current)) return list;

  const [first = {}, ...others] = current;
  const changes = changedValues(AlternateFields, first, wanted);
  return changes && withoutBlanks([{ ...first, ...changes }, ...others]);
}

/**
 * Only the list of alternate contacts is stored. A request may give the list, or change its first
 * entry through the `alternate_*` fields. If a request changes both, the list wins.
 */
export function withAlternatesAsList<Wanted extends Partial<ContactFields>>(
  wanted: Wanted,
  current?: ContactFields,
): Wanted {
  const notStored = Object.fromEntries(
    fieldNames(AlternateFields).map((name) => [name, undefined]),
  );
  const list = resolveList(wanted, current?.alternate_contacts ?? []);

  return { ...wanted, ...notStored, alternate_contacts: list };
}

/** The `alternate_*` fields that a request changed but that its list overrides. */
export function ignoredAlternateFields(wanted: Partial<ContactFields>, current?: ContactFields) {
  const before = current?.alternate_contacts ?? [];
  const [first] = resolveList(wanted, before) ?? before;
  const changes = changedValues(AlternateFields, before[0] ?? {}, wanted) ?? {};

  return fieldNames(AlternateFields).filter(
    (name) => first && changes[name] != null && changes[name] !== first[name],
  );
}

/** `Wei, brother, +65 80000003; …` */
export function describeAlternates({
  alternate_contacts: alternates,
}: ContactFields): string | null {
  const describe = (alternate: AlternateContact) => {
    const { alternate_phone_code: code, alternate_phone: number } = alternate;
    const phone = number && [code, number].filter(Boolean).join(' ');
    const { alternate_name, alternate_relationship, alternate_email } = alternate;
    return [alternate_name, alternate_relationship, alternate_email, phone]
      .filter(Boolean)
      .join(', ');
  };
  return alternates?.map(describe).join('; ') || null;
}
