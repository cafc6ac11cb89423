import { inputFor } from '../../../records/form/FieldInput';
import type { FormProps } from '../../../records/registry/definitions';
import { resourceOf } from '../../../records/registry/registry';
import { FormSection } from '../../../ui/form/FormSection';
import {
  blankContact,
  contactToForm,
  EditContactDialog,
  NewContactDialog,
} from '../contacts/ContactDialogs';
import {
  BankingSection,
  BillingSection,
  ContactSection,
  CompanyInputs,
  IdentityInputs,
  StatusInput,
} from '../contacts/inputs/contact-sections';
import { directoryKind, type Directory } from './directories';

const Input = inputFor('CreateAgent');

export default function DirectoryForm({ resource, record }: FormProps<Directory>) {
  const kind = directoryKind(resource);
  const inputs = (
    <>
      <FormSection title={`Basic ${resourceOf(resource).singular} Details`}>
        <IdentityInputs />
        <CompanyInputs />
        {resource === 'agents' && <Input source="company_agency_name" />}
        {record && <StatusInput />}
      </FormSection>
      <ContactSection />
      <BankingSection />
      <BillingSection />
    </>
  );

  return record ? (
    <EditContactDialog kind={kind} record={record} initialValues={contactToForm(record)}>
      {inputs}
    </EditContactDialog>
  ) : (
    <NewContactDialog kind={kind} initialValues={blankContact()}>
      {inputs}
    </NewContactDialog>
  );
}
