import { capitalise } from '#common/terms';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { changedValues, givenValues } from '#platform/records';
import { ignoredAlternateFields, withAlternatesAsList } from './alternates.js';
import { checkBirthDate, CONTACT_KINDS, type ContactType } from './contact.js';
import { ScreenedContactFields, type ContactFields } from './fields.js';
import { withNormalisedPhones, withPhoneAndCodePaired } from './phones.js';
import { contactRecord } from './record.js';
import { warnAboutContact, warnOfIgnoredDetails } from './warnings.js';

function warnOfIgnoredAlternateFields(
  work: UnitOfWork,
  wanted: Partial<ContactFields>,
  current?: ContactFields,
) {
  const names = ignoredAlternateFields(wanted, current).join(', ');
  if (names) work.warn(`The list of alternate contacts was given, so this was ignored: ${names}`);
}

export async function createContact(
  work: UnitOfWork,
  type: ContactType,
  fields: ScreenedContactFields,
) {
  checkBirthDate(fields);
  warnOfIgnoredAlternateFields(work, fields);

  const normalised = withNormalisedPhones(withAlternatesAsList(fields));
  const entered = givenValues(ScreenedContactFields, normalised);
  const data = { contact_type: type, ...entered };
  const contact = await work.create(contactRecord, { type: 'ContactCreated', data });
  await warnAboutContact(work, contact, entered);
  return contact.id;
}

export async function correctContact(
  work: UnitOfWork,
  wanted: Partial<ScreenedContactFields> & { id: string; version?: number | null },
) {
  const { id, state } = await work.load(contactRecord, wanted);
  if (state.erased) throw new Conflict('An erased contact cannot be changed');

  // Compare with the phones as the API shows them, so that sending a record back changes nothing.
  const shown = withNormalisedPhones(state);
  const changes = changedValues(ScreenedContactFields, shown, withAlternatesAsList(wanted, shown));
  const data =
    changes && changedValues(ScreenedContactFields, state, withPhoneAndCodePaired(changes, shown));
  if (!data) return id;

  checkBirthDate({ ...state, ...data });
  warnOfIgnoredAlternateFields(work, wanted, shown);
  const corrected = work.record(contactRecord, id, [{ type: 'ContactCorrected', data }]);
  await warnAboutContact(work, corrected, data);
  return id;
}

/**
 * Checks that an input field holds the id of a live contact of the type, and returns the id.
 * `details` sent with the id are never saved, and a difference only gives a warning. An erased
 * contact can keep an existing link, but cannot get a new one.
 */
export async function checkContactReference(
  work: UnitOfWork,
  type: ContactType,
  field: string,
  id: string,
  { details = {}, isLinked = false }: { details?: Partial<ContactFields>; isLinked?: boolean } = {},
) {
  const contact = await work.find(contactRecord, id);
  if (!contact || contact.deleted || contact.state.contact_type !== type) {
    throw new InvalidInput({ [field]: `${capitalise(CONTACT_KINDS[type].noun)} not found` });
  }
  if (contact.state.erased && !isLinked) {
    const message = 'An erased contact cannot be linked again';
    throw new Conflict(message, { [field]: message });
  }
  warnOfIgnoredDetails(work, contact, details);
  return id;
}
