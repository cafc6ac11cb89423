import { Box } from '@mui/material';
import { inputFor } from '../../../records/form/FieldInput';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { AddressInputs } from '../../people/contacts/inputs/contact-sections';
import { ContactInputs } from '../../people/contacts/inputs/ContactInputs';
import { PeopleInput } from '../../people/contacts/PeopleInput';
import { TENANTS_FIELD } from './tenancy-form';

const Input = inputFor('TenantEntry');

function NewTenantInputs({ prefix }: { prefix: string }) {
  return (
    <>
      <ContactInputs prefix={prefix} />
      <Input prefix={prefix} source="contact_id_type" />
      <Input prefix={prefix} source="contact_id_number" />
      <AddressInputs prefix={`${prefix}personal`} />
    </>
  );
}

function RelationshipInputs({ prefix }: { prefix: string }) {
  return (
    <Box sx={{ mt: 2 }}>
      <CollapsibleInputs
        title="Relationship Dates"
        detail="For someone who joins late or leaves early"
      >
        <Input prefix={prefix} source="relationship_start_date" />
        <Input prefix={prefix} source="relationship_end_date" />
      </CollapsibleInputs>
    </Box>
  );
}

export function TenantsInput() {
  return (
    <PeopleInput
      field={TENANTS_FIELD}
      role="Tenant"
      resource="tenants"
      newPersonInputs={NewTenantInputs}
      linkInputs={RelationshipInputs}
    />
  );
}
