import { PROPERTY_STATUSES, PROPERTY_TYPES } from '../../../common/options';
import { OCCUPANCY } from '../../../common/singapore/rules';
import { LeaseInputs } from '../property-leases/LeaseInputs';
import { toChoices } from '../shared/choices';
import { FloorAndUnit } from '../shared/form/FloorAndUnit';
import { FormSection, Inline, Wide } from '../shared/form/FormSection';
import { LongText, OneOf, Quantity, Text, Toggle } from '../shared/form/inputs';
import { AcquisitionInputs } from './AcquisitionInputs';
import { DistrictInputs } from './DistrictInputs';
import { LandlordsInput } from './LandlordsInput';

const TYPES = toChoices(PROPERTY_TYPES);
const STATUSES = toChoices(PROPERTY_STATUSES);

const { cap, leastSquareMetres } = OCCUPANCY.higherCap;
const HIGHER_CAP_HINT = `URA allows ${cap} unrelated people in place of ${OCCUPANCY.cap} in a registered home of ${leastSquareMetres} sqm or more`;

/** The sections that creating and editing a property share. */
export function PropertyInputs() {
  return (
    <>
      <FormSection title="Property Details">
        <Text
          source="property_code"
          label="Property Code"
          placeholder="Up to 3 characters"
          required
          autoFocus
        />
        <Text source="property_name" label="Property Name" required />
        <OneOf source="property_type" label="Property Type" choices={TYPES} required />
        <OneOf source="operational_status" label="Status" choices={STATUSES} required />
        <Text source="property_street_address" label="Street Address" />
        <Inline>
          <Text source="property_block_number" label="Block Number" />
          <FloorAndUnit prefix="property" />
        </Inline>
        <DistrictInputs />
        <Inline>
          <Quantity source="specs_total_sqft" label="Total Sqft" />
          <Quantity source="specs_total_bedrooms" label="Total Bedrooms" />
        </Inline>
        <Inline>
          <Quantity source="specs_total_cmr" label="CMR Rooms" hint="Common" />
          <Quantity source="specs_total_mbr" label="MBR Rooms" hint="Master" />
          <Quantity source="specs_total_stu" label="STU Rooms" hint="Studio" />
        </Inline>
        <Wide>
          <Toggle
            source="specs_higher_cap_registered"
            label="Registered for the Higher Occupancy Cap"
            hint={HIGHER_CAP_HINT}
          />
        </Wide>
        <Wide>
          <LongText source="property_notes" label="Notes" />
        </Wide>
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
