import { ApiError } from '../../../api/request';
import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { blankEntry, type PersonEntry, toPeopleBody } from '../../people/contacts/people';
import { LandlordsInput } from './LandlordsInput';
import { LANDLORDS_FIELD } from './property-form';

function toBody(values: { landlords: PersonEntry[] }) {
  const landlords = toPeopleBody(LANDLORDS_FIELD, values.landlords);
  // The server would take an empty list as no change.
  if (landlords.length === 0) throw new ApiError('At least one landlord is required', 400);
  return { landlords };
}

/** For a property whose landlords have all been deleted. */
export default function LandlordsAdd(props: RecordProps<'properties'>) {
  const initialValues = { landlords: [blankEntry(true)] };
  return (
    <EditDialog {...props} title="Add Landlord" initialValues={initialValues} toBody={toBody}>
      <FormSection title="Landlord Details">
        <LandlordsInput />
      </FormSection>
    </EditDialog>
  );
}
