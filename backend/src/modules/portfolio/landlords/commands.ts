import { action, CorrectionOf } from '#platform/define';
import { Requires } from '#platform/eventing';
import { UuidList } from '#platform/records';
import { attachUpload, UploadReference } from '#modules/documents';
import { ContactFields, correctContact, createContact } from '#modules/people';
import { setProperties } from './property-links.js';

@Requires('write')
export class CreateLandlord extends ContactFields {
  @UuidList('Properties') property_ids?: string[] | null;
  @UploadReference() upload_id?: string | null;
}

class CorrectLandlord extends CorrectionOf(ContactFields) {
  @UuidList('Properties', { description: "Replaces the list of the landlord's properties" })
  property_ids?: string[] | null;
}

export const createLandlord = action(CreateLandlord, async (work, command) => {
  const id = await createContact(work, 'Landlord', command);
  const propertyIds = command.property_ids ?? [];
  await setProperties(work, id, propertyIds);

  await attachUpload(work, {
    upload_id: command.upload_id,
    document_type: 'Landlord Agreement',
    primary: { entity_type: 'contact', entity_id: id },
    supporting: propertyIds.map((entity_id) => ({ entity_type: 'property', entity_id })),
  });
  return id;
});

export const correctLandlord = action(CorrectLandlord, async (work, command) => {
  const id = await correctContact(work, command);
  if (command.property_ids !== undefined) await setProperties(work, id, command.property_ids ?? []);
  return id;
});
