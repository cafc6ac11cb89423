import { action, CorrectionOf } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { AmendFields, Flag, UuidList } from '#platform/records';
import { correctContact, createContact, ScreenedContactFields } from '#modules/people';
import { assignRooms } from './room-links.js';

const REQUIRED = { required: true };

@Requires('write')
export class CreateTenant extends AmendFields(ScreenedContactFields, {
  contact_title: REQUIRED,
  contact_id_type: REQUIRED,
  contact_id_number: REQUIRED,
  personal_email: REQUIRED,
  personal_phone: REQUIRED,
}) {
  @UuidList('Rooms', { required: 'At least one room must be selected', unless: 'applicant' })
  room_ids?: string[] | null;

  @Flag('No room yet') applicant?: boolean | null;
}

/** Requires only a name, because a tenant who was entered with a room may have nothing else. */
export class CorrectTenant extends CorrectionOf(ScreenedContactFields) {
  @UuidList('Rooms', {
    description: 'Further rooms to assign. A tenant leaves through the tenancy',
  })
  room_ids?: string[] | null;
}

export const createTenant = action(CreateTenant, async (work, command) => {
  const roomIds = command.room_ids ?? [];
  if (command.applicant && roomIds.length > 0) {
    throw new InvalidInput({ applicant: 'A tenant with no room yet cannot be given rooms' });
  }

  const id = await createContact(work, 'Tenant', command);
  await assignRooms(work, id, roomIds);
  return id;
});

export const correctTenant = action(CorrectTenant, async (work, command) => {
  const id = await correctContact(work, command);
  await assignRooms(work, id, command.room_ids ?? []);
  return id;
});
