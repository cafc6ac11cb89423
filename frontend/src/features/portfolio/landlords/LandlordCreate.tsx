import { StagedUploadInput } from '../../../records/form/StagedUploadInput';
import { FormSection } from '../../../ui/form/FormSection';
import { blankContact, NewContactDialog } from '../../people/contacts/ContactDialogs';
import { LANDLORD } from './landlord-kind';
import { LandlordInputs } from './LandlordInputs';

export default function LandlordCreate() {
  return (
    <NewContactDialog kind={LANDLORD} initialValues={{ ...blankContact(), property_ids: [] }}>
      <LandlordInputs />
      <FormSection title="Document Upload (optional)">
        <StagedUploadInput accept="any" />
      </FormSection>
    </NewContactDialog>
  );
}
