import { inputFor } from '../../../records/form/FieldInput';
import type { RecordProps } from '../../../records/registry/definitions';
import { FormSection, InputRow } from '../../../ui/form/FormSection';
import { contactToForm, EditContactDialog } from '../../people/contacts/ContactDialogs';
import {
  BankingSection,
  BillingSection,
  ContactSection,
  CompanyInputs,
  IdentityInputs,
  StatusInput,
} from '../../people/contacts/inputs/contact-sections';
import { PhoneInputs } from '../../people/contacts/inputs/ContactInputs';
import { POSITION_HINT, TENANT } from './tenant-kind';

const Input = inputFor('CorrectTenant');

function CheckInputs({ check }: { check: 'credit_check' | 'background_check' }) {
  return (
    <>
      <Input source={`${check}_status`} />
      <Input source={`${check}_date`} />
      <Input source={`${check}_notes`} fullWidth />
    </>
  );
}

function ScreeningInputs() {
  return (
    <>
      <FormSection title="Student Pass & Visa">
        <Input source="student_school_name" />
        <Input source="student_school_term" />
        <Input source="student_school_email" />
        <Input source="student_pass_expiry_date" />
        <Input source="visa_type" />
        <Input source="visa_number" />
        <Input source="visa_expiry_date" />
        <Input
          source="visa_verified"
          variant="select"
          hint="Checked against the passport, and still valid"
        />
      </FormSection>
      <FormSection title="Checks & Approval">
        <CheckInputs check="credit_check" />
        <CheckInputs check="background_check" />
        <Input source="approved_by" />
        <Input source="approved_date" />
        <Input source="rejection_reason" />
        <Input source="screening_notes" />
      </FormSection>
    </>
  );
}

export default function TenantEdit({ record }: RecordProps<'tenants'>) {
  return (
    <EditContactDialog kind={TENANT} record={record} initialValues={contactToForm(record)}>
      <FormSection title="Basic Tenant Details">
        <IdentityInputs />
        <InputRow>
          <Input source="personal_gender" />
          <Input source="personal_nationality" />
        </InputRow>
        <StatusInput />
      </FormSection>
      <ContactSection />
      <BankingSection />
      <BillingSection />
      <FormSection title="Company & Employment">
        <CompanyInputs positionHint={POSITION_HINT} />
        <Input source="employment_status" />
        <InputRow>
          <Input source="employer_first_name" />
          <Input source="employer_last_name" />
        </InputRow>
        <Input source="employer_email" />
        <PhoneInputs source="employer_phone" label="Employer Phone" />
      </FormSection>
      <ScreeningInputs />
    </EditContactDialog>
  );
}
