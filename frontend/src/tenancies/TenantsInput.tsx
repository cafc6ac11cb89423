import { Box } from '@mui/material';
import { ID_TYPES } from '../../../common/options';
import { ContactInputs } from '../contacts/ContactInputs';
import { PeopleInput } from '../contacts/PeopleInput';
import { TENANTS } from '../contacts/pick-lists';
import { toChoices } from '../shared/choices';
import { FloorAndUnit } from '../shared/form/FloorAndUnit';
import { Folded } from '../shared/form/Folded';
import { Inline } from '../shared/form/FormSection';
import { CalendarDay, OneOf, Text } from '../shared/form/inputs';
import { TENANTS_FIELD } from './tenancy-form';

const ID_CHOICES = toChoices(ID_TYPES);

function NewTenantInputs({ prefix }: { prefix: string }) {
  return (
    <>
      <ContactInputs prefix={prefix} />
      <OneOf source={`${prefix}.contact_id_type`} label="ID Type" choices={ID_CHOICES} />
      <Text source={`${prefix}.contact_id_number`} label="ID Number" />
      <Text source={`${prefix}.personal_street_address`} label="Street Address" />
      <Inline>
        <FloorAndUnit prefix={`${prefix}.personal`} />
        <Text source={`${prefix}.personal_postal_code`} label="Postal Code" />
      </Inline>
    </>
  );
}

function RelationshipInputs({ prefix }: { prefix: string }) {
  return (
    <Box sx={{ mt: 2 }}>
      <Folded title="Relationship Dates" detail="For someone who joins late or leaves early">
        <CalendarDay source={`${prefix}.relationship_start_date`} label="Relationship Start" />
        <CalendarDay source={`${prefix}.relationship_end_date`} label="Relationship End" />
      </Folded>
    </Box>
  );
}

export function TenantsInput() {
  return (
    <PeopleInput
      field={TENANTS_FIELD}
      role="Tenant"
      from={TENANTS}
      newPersonInputs={NewTenantInputs}
      linkInputs={RelationshipInputs}
    />
  );
}
