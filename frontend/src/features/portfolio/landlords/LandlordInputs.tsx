import type { Landlord, PropertySummary } from '../../../api/generated/types';
import { CheckList } from '../../../records/form/CheckList';
import { FormSection } from '../../../ui/form/FormSection';
import { joinNonEmpty } from '../../../ui/format';
import {
  BankingSection,
  BillingSection,
  ContactSection,
  CompanyInputs,
  IdentityInputs,
  StatusInput,
} from '../../people/contacts/inputs/contact-sections';

function describe(property: PropertySummary) {
  return {
    name: `${property.property_name} (${property.property_code})`,
    detail: joinNonEmpty(
      ' · ',
      property.property_id,
      property.property_type,
      property.property_street_address,
    ),
  };
}

/** The sections that creating and editing a landlord share. */
export function LandlordInputs({ editing }: { editing?: Landlord }) {
  return (
    <>
      <FormSection title="Basic Landlord Details">
        <IdentityInputs />
        <CompanyInputs />
        {editing && <StatusInput />}
      </FormSection>
      <FormSection title="Link to Properties">
        <CheckList<PropertySummary>
          source="property_ids"
          resource="properties"
          sortBy="property_name"
          filter={{ operational_status: 'active' }}
          describe={describe}
          initialRows={editing?.properties}
        />
      </FormSection>
      <ContactSection />
      <BankingSection />
      <BillingSection />
    </>
  );
}
