import { getJson } from '../../../api/data-provider';
import type { Landlord } from '../../../api/generated/types';
import type { RecordProps } from '../../../records/registry/definitions';
import { contactToForm, EditContactDialog } from '../../people/contacts/ContactDialogs';
import { LANDLORD } from './landlord-kind';
import { LandlordInputs } from './LandlordInputs';

const propertyIds = (landlord: Landlord) => landlord.properties.map(({ id }) => id);

/**
 * `property_ids` replaces the whole list, and a link made on a property's page does not raise the
 * landlord's version. So only the boxes that the user changed are applied, to the list as it is now.
 */
async function changedPropertyIds(opened: Landlord, checked: string[]) {
  const before = propertyIds(opened);
  const added = checked.filter((id) => !before.includes(id));
  const removed = before.filter((id) => !checked.includes(id));
  if (added.length === 0 && removed.length === 0) return undefined;

  const current = propertyIds(await getJson<Landlord>(`landlords/${opened.id}`));
  return [...current.filter((id) => ![...removed, ...added].includes(id)), ...added];
}

export default function LandlordEdit({ record: landlord }: RecordProps<'landlords'>) {
  const opened = { ...landlord, property_ids: propertyIds(landlord) };

  return (
    <EditContactDialog
      kind={LANDLORD}
      record={opened}
      initialValues={contactToForm(opened)}
      toBody={async (values) => ({
        ...values,
        property_ids: await changedPropertyIds(landlord, values.property_ids),
      })}
    >
      <LandlordInputs editing={landlord} />
    </EditContactDialog>
  );
}
