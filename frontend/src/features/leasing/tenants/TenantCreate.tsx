import { Checkbox, FormControlLabel } from '@mui/material';
import { useController, useFormContext } from 'react-hook-form';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { blankContact, NewContactDialog } from '../../people/contacts/ContactDialogs';
import {
  BillingSection,
  ContactSection,
  CompanyInputs,
  IdentityInputs,
} from '../../people/contacts/inputs/contact-sections';
import { RoomCheckList } from './RoomCheckList';
import { POSITION_HINT, TENANT } from './tenant-kind';

interface Assignment {
  applicant: boolean;
  room_ids: string[];
}

function RoomAssignmentSection() {
  const { clearErrors } = useFormContext<Assignment>();
  const { field: applicant } = useController<Assignment, 'applicant'>({ name: 'applicant' });

  function setApplicant(isApplicant: boolean) {
    applicant.onChange(isApplicant);
    clearErrors('room_ids');
  }

  return (
    <FormSection title="Room Assignment">
      <FullWidth>
        <FormControlLabel
          label="No room yet"
          control={<Checkbox size="small" />}
          checked={applicant.value}
          onChange={(_, isChecked) => setApplicant(isChecked)}
          sx={{ mt: -1, mb: applicant.value ? -1 : 0.5 }}
        />
        {/* The list is hidden and not unmounted, so that it keeps its search and its selection. */}
        <div hidden={applicant.value}>
          <RoomCheckList />
        </div>
      </FullWidth>
    </FormSection>
  );
}

export default function TenantCreate() {
  const assignment: Assignment = { applicant: false, room_ids: [] };

  return (
    <NewContactDialog
      kind={TENANT}
      initialValues={{ ...blankContact(), ...assignment }}
      toBody={(values) => (values.applicant ? { ...values, room_ids: [] } : values)}
    >
      <FormSection title="Basic Tenant Details">
        <IdentityInputs strict />
        <CompanyInputs positionHint={POSITION_HINT} />
      </FormSection>
      <RoomAssignmentSection />
      <ContactSection strict />
      <BillingSection />
    </NewContactDialog>
  );
}
