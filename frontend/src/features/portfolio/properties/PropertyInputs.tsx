import { Box, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { districtOf } from '../../../../../common/singapore/districts';
import { OCCUPANCY } from '../../../../../common/singapore/rules';
import { inputFor } from '../../../records/form/FieldInput';
import { toChoices } from '../../../ui/choices';
import { FormSection, FullWidth, InputRow } from '../../../ui/form/FormSection';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { ContactInputs, FloorAndUnitInputs } from '../../people/contacts/inputs/ContactInputs';
import { LeaseInputs } from '../property-leases/LeaseInputs';
import { LandlordsInput } from './LandlordsInput';
import type { PropertyForm } from './property-form';

const Input = inputFor('CreateProperty');
const AgentInput = inputFor('AgentEntry');

const SOURCE = 'property_district';

function DistrictInputs() {
  const district = districtOf(useInputValue<string>('property_postal_code')?.trim());
  useSuggestion(SOURCE, district?.code ?? null);

  const hint = district && (
    <SuggestionHint source={SOURCE} value={district.code} shown={district.code}>
      {district.code} is {district.name}.
    </SuggestionHint>
  );

  return (
    <>
      <Input source="property_postal_code" />
      <Input source="property_district" hint={hint} />
    </>
  );
}

const AGENT_MODES = toChoices(['none', 'existing', 'new']);

function AcquisitionInputs() {
  const agentMode = useWatch<PropertyForm, 'agentMode'>({ name: 'agentMode' });

  return (
    <>
      <Input source="acquisition_source" fullWidth />
      <Input source="acquisition_viewing_date" />
      <Input source="acquisition_keys_received_date" />
      <FullWidth>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
          <Typography sx={{ fontWeight: 600 }}>Agent</Typography>
          <ModeSwitch source="agentMode" label="Agent" modes={AGENT_MODES} />
        </Box>
      </FullWidth>
      {agentMode === 'existing' && (
        <Input
          source="acquisition_agent_id"
          label="Existing Agent"
          reference="agents"
          picker={{ noMatch: 'No agents found. Choose New to add one.' }}
        />
      )}
      {agentMode === 'new' && (
        <>
          <ContactInputs prefix="agent." />
          <AgentInput prefix="agent." source="company_agency_name" />
        </>
      )}
    </>
  );
}

const { cap, minSquareMetres } = OCCUPANCY.higherCap;
const HIGHER_CAP_HINT = `URA allows ${cap} unrelated people in place of ${OCCUPANCY.cap} in a registered home of ${minSquareMetres} sqm or more`;

/** The sections that creating and editing a property share. */
export function PropertyInputs() {
  return (
    <>
      <FormSection title="Property Details">
        <Input source="property_code" placeholder="Up to 3 characters" autoFocus />
        <Input source="property_name" />
        <Input source="property_type" />
        <Input source="operational_status" />
        <Input source="property_street_address" />
        <InputRow>
          <Input source="property_block_number" />
          <FloorAndUnitInputs prefix="property" />
        </InputRow>
        <DistrictInputs />
        <InputRow>
          <Input source="specs_total_sqft" />
          <Input source="specs_total_bedrooms" />
        </InputRow>
        <InputRow>
          <Input source="specs_total_cmr" label="CMR Rooms" hint="Common" />
          <Input source="specs_total_mbr" label="MBR Rooms" hint="Master" />
          <Input source="specs_total_stu" label="STU Rooms" hint="Studio" />
        </InputRow>
        <Input source="specs_higher_cap_registered" hint={HIGHER_CAP_HINT} fullWidth />
        <Input source="property_notes" fullWidth />
      </FormSection>

      <FormSection title="Property Acquisition">
        <AcquisitionInputs />
      </FormSection>

      <FormSection title="Lease Details">
        <LeaseInputs prefix="lease." />
      </FormSection>

      <FormSection title="Landlord Details">
        <LandlordsInput />
      </FormSection>
    </>
  );
}
