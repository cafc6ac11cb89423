import { sql } from 'kysely';
import { capitalise } from '#common/terms';
import type { UnitOfWork } from '#platform/eventing';
import { changedValues, displayIdOf, type LoadedRecord } from '#platform/records';
import { CONTACT_KINDS, type Contact, type ContactType } from './contact.js';
import { ContactFields, type ScreenedContactFields } from './fields.js';
import { isValidIdNumber, isValidUen } from './id-numbers.js';
import { parsePhone, withNormalisedPhones } from './phones.js';
import { contactRecord } from './record.js';

const IDENTIFYING_COLUMNS = [
  ['contact_id_number', 'ID number'],
  ['personal_email', 'email'],
] as const;

/** Nine or ten characters that end in a letter. A foreign company's number looks different. */
const UEN_PATTERN = /^[0-9RST][0-9A-Z]{7,8}[A-Z]$/i;

const describeContact = (type: ContactType, displayId: string) =>
  `${capitalise(CONTACT_KINDS[type].noun)} ${displayId}`;

async function findDuplicate(
  work: UnitOfWork,
  contact: LoadedRecord<Contact>,
  column: (typeof IDENTIFYING_COLUMNS)[number][0],
) {
  const value = contact.state[column];
  const stored = await work.db
    .selectFrom('contacts')
    .select(['display_id', 'contact_type'])
    .where(sql`lower(${sql.ref(column)})`, '=', sql`lower(${value})`)
    .where('id', '!=', contact.id)
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .limit(1)
    .executeTakeFirst();
  if (stored) return describeContact(stored.contact_type, stored.display_id);

  const inThisCommand = work
    .changedOf(contactRecord)
    .find(
      ({ id, state }) => id !== contact.id && state[column]?.toLowerCase() === value?.toLowerCase(),
    );
  return (
    inThisCommand && describeContact(inThisCommand.state.contact_type, displayIdOf(inThisCommand))
  );
}

/** Names each phone that has just been entered and is not a valid number. */
function invalidPhones(contact: Contact, entered: Partial<ScreenedContactFields>): string[] {
  const isInvalid = (code: unknown, number: unknown) => number && !parsePhone(code, number);
  const isEnteredAndInvalid = (key: 'personal_phone' | 'employer_phone') =>
    (entered[key] ?? entered[`${key}_code`]) && isInvalid(contact[`${key}_code`], contact[key]);
  const hasInvalidAlternate = entered.alternate_contacts?.some((one) =>
    isInvalid(one.alternate_phone_code, one.alternate_phone),
  );

  return [
    isEnteredAndInvalid('personal_phone') ? 'a phone' : [],
    isEnteredAndInvalid('employer_phone') ? "an employer's phone" : [],
    hasInvalidAlternate ? "an alternate contact's phone" : [],
  ].flat();
}

/**
 * Warns about values that have just been entered. None is refused, since one person can be both an
 * agent and a landlord, and a real document can have an irregular number.
 */
export async function warnAboutContact(
  work: UnitOfWork,
  contact: LoadedRecord<Contact>,
  entered: Partial<ScreenedContactFields>,
) {
  for (const [column, label] of IDENTIFYING_COLUMNS) {
    const first = entered[column] && (await findDuplicate(work, contact, column));
    if (first) work.warn(`${first} has the same ${label}`);
  }

  const { contact_type, contact_id_type: idType, contact_id_number: idNumber } = contact.state;
  const who = describeContact(contact_type, displayIdOf(contact));

  const idWasEntered = entered.contact_id_type ?? entered.contact_id_number;
  if (idWasEntered && idType && idNumber && !isValidIdNumber(idType, idNumber)) {
    work.warn(`${who} has an ID number that is not a valid ${idType}: look at its check letter`);
  }

  for (const phone of invalidPhones(contact.state, entered)) {
    work.warn(`${who} has ${phone} that is not a valid number: look at its digits and its code`);
  }

  if (entered.banking_bank_name && !entered.banking_bic && contact.state.banking_bic) {
    work.warn(`${who} keeps the earlier bank code (BIC): check that it is this bank's`);
  }

  const registration = entered.company_registration;
  if (registration && UEN_PATTERN.test(registration) && !isValidUen(registration)) {
    work.warn(
      `${who} has a company registration that is not a valid UEN: look at its check letter`,
    );
  }
}

export function warnOfIgnoredDetails(
  work: UnitOfWork,
  contact: LoadedRecord<Contact>,
  details: Partial<ContactFields>,
) {
  // The status is filled in by default, and the list is not in its stored form, so skip both.
  const { system_status, alternate_contacts, ...plain } = details;
  const shown = withNormalisedPhones(contact.state);
  const differing = Object.entries(
    changedValues(ContactFields, shown, withNormalisedPhones(plain)) ?? {},
  )
    .filter(([name, value]) => value !== null && !name.startsWith('alternate_'))
    .map(([name]) => name);
  if (differing.length === 0) return;

  const who = describeContact(contact.state.contact_type, displayIdOf(contact));
  work.warn(
    `${who} is corrected on their own record, so this was ignored: ${differing.join(', ')}`,
  );
}
