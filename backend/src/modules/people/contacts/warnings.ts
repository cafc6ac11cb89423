import { sql } from 'kysely';
import { capitalise } from '../../../../../common/terms.js';
import { changedValues, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { CONTACT_KINDS, type Contact, type ContactType } from './contact.js';
import { ContactFields } from './fields.js';
import { isValidUen, passesCheck } from './id-numbers.js';
import { parsePhone, withPhonesMended } from './phones.js';
import { contactRecord } from './projection.js';
import type { ScreenedContactFields } from './screening.js';

const IDENTIFYING = [
  ['contact_id_number', 'ID number'],
  ['personal_email', 'email'],
] as const;

/** Nine or ten characters that end in a letter. A foreign company's number looks different. */
const LIKE_A_UEN = /^[0-9RST][0-9A-Z]{7,8}[A-Z]$/i;

const named = (type: ContactType, displayId: string) =>
  `${capitalise(CONTACT_KINDS[type].noun)} ${displayId}`;

async function firstWithSame(
  work: Work,
  contact: Folded<Contact>,
  column: (typeof IDENTIFYING)[number][0],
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
  if (stored) return named(stored.contact_type, stored.display_id);

  const madeJustNow = work
    .changedOf(contactRecord)
    .find(
      ({ id, state }) => id !== contact.id && state[column]?.toLowerCase() === value?.toLowerCase(),
    );
  return madeJustNow && named(madeJustNow.state.contact_type, displayIdOf(madeJustNow));
}

/** Which of the phones that have just been entered are no numbers. */
function invalidPhones(contact: Contact, entered: Partial<ScreenedContactFields>): string[] {
  const isInvalid = (code: unknown, number: unknown) => number && !parsePhone(code, number);
  const isWrong = (key: 'personal_phone' | 'employer_phone') =>
    (entered[key] ?? entered[`${key}_code`]) && isInvalid(contact[`${key}_code`], contact[key]);
  const hasWrongAlternate = entered.alternate_contacts?.some((one) =>
    isInvalid(one.alternate_phone_code, one.alternate_phone),
  );

  return [
    isWrong('personal_phone') ? 'a phone' : [],
    isWrong('employer_phone') ? "an employer's phone" : [],
    hasWrongAlternate ? "an alternate contact's phone" : [],
  ].flat();
}

/**
 * Warns about values that have just been entered. One person may well be both an agent and a
 * landlord, and a document may really bear an odd number, so none of this is a refusal.
 */
export async function warnAbout(
  work: Work,
  contact: Folded<Contact>,
  entered: Partial<ScreenedContactFields>,
) {
  for (const [column, label] of IDENTIFYING) {
    const first = entered[column] && (await firstWithSame(work, contact, column));
    if (first) work.warn(`${first} has the same ${label}`);
  }

  const { contact_type, contact_id_type: idType, contact_id_number: idNumber } = contact.state;
  const who = named(contact_type, displayIdOf(contact));

  const idWasEntered = entered.contact_id_type ?? entered.contact_id_number;
  if (idWasEntered && idType && idNumber && !passesCheck(idType, idNumber)) {
    work.warn(`${who} has an ID number that is not a valid ${idType}: look at its check letter`);
  }

  for (const phone of invalidPhones(contact.state, entered)) {
    work.warn(`${who} has ${phone} that is not a valid number: look at its digits and its code`);
  }

  const registration = entered.company_registration;
  if (registration && LIKE_A_UEN.test(registration) && !isValidUen(registration)) {
    work.warn(
      `${who} has a company registration that is not a valid UEN: look at its check letter`,
    );
  }
}

export function warnOfIgnoredDetails(
  work: Work,
  contact: Folded<Contact>,
  details: Partial<ContactFields>,
) {
  // The status is there by default, and a list cannot be compared as it is sent.
  const { system_status, alternate_contacts, ...plain } = details;
  const shown = withPhonesMended(contact.state);
  const differing = Object.entries(
    changedValues(ContactFields, shown, withPhonesMended(plain)) ?? {},
  )
    .filter(([name, value]) => value !== null && !name.startsWith('alternate_'))
    .map(([name]) => name);
  if (differing.length === 0) return;

  const who = named(contact.state.contact_type, displayIdOf(contact));
  work.warn(
    `${who} is corrected on their own record, so this was ignored: ${differing.join(', ')}`,
  );
}
