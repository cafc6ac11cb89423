import { capitalise } from '../../../../../common/terms.js';
import {
  changedValues,
  Conflict,
  givenValues,
  InvalidInput,
  type Work,
} from '../../../platform/index.js';
import { overruledAlternateFields, withAlternatesListed } from './alternates.js';
import { checkBirthDate, CONTACT_KINDS, type ContactType } from './contact.js';
import type { ContactFields } from './fields.js';
import { withPhonesMended, withWholePhones } from './phones.js';
import { contactRecord } from './projection.js';
import { ScreenedContactFields } from './screening.js';
import { warnAbout, warnOfIgnoredDetails } from './warnings.js';

function warnOfOverruled(work: Work, wanted: Partial<ContactFields>, current?: ContactFields) {
  const names = overruledAlternateFields(wanted, current).join(', ');
  if (names) work.warn(`The list of alternate contacts was given, so this was ignored: ${names}`);
}

export async function createContact(work: Work, type: ContactType, fields: ScreenedContactFields) {
  checkBirthDate(fields);
  warnOfOverruled(work, fields);

  const entered = givenValues(
    ScreenedContactFields,
    withPhonesMended(withAlternatesListed(fields)),
  );
  const contact = await work.create(contactRecord, {
    type: 'ContactCreated',
    data: { contact_type: type, ...entered },
  });
  await warnAbout(work, contact, entered);
  return contact.id;
}

export async function correctContact(
  work: Work,
  wanted: Partial<ScreenedContactFields> & { id: string; version?: number | null },
) {
  const { id, state } = await work.load(contactRecord, wanted);
  if (state.erased) throw new Conflict('An erased contact cannot be changed');

  // A caller sends back what they were shown, which is no change.
  const shown = withPhonesMended(state);
  const changes = changedValues(ScreenedContactFields, shown, withAlternatesListed(wanted, shown));
  const data =
    changes && changedValues(ScreenedContactFields, state, withWholePhones(changes, shown));
  if (!data) return id;

  checkBirthDate({ ...state, ...data });
  warnOfOverruled(work, wanted, shown);
  await warnAbout(work, work.record(contactRecord, id, [{ type: 'ContactCorrected', data }]), data);
  return id;
}

/**
 * Returns the id that an input field gives, once it is known to be a live contact of the type. Any
 * `details` that came with the id are read-only, as a record shows them, and are only compared.
 * An erased contact can keep a link that they have, but get no new one.
 */
export async function existingContact(
  work: Work,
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
