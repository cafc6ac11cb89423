import { Alert } from '@mui/material';
import { lazy } from 'react';
import { DISTRICTS } from '../../../../../common/singapore/districts';
import type { Property } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DeleteButton } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { useMarkInactive } from '../../../records/detail/mark-inactive';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { hasPermission } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { formatPhone } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { SendButton } from '../../messaging/SendButton';
import { PersonSummary } from '../../people/contacts/PersonSummary';
import { PropertyStatusBadge } from './PropertyStatusBadge';

const LandlordsAdd = lazy(() => import('./LandlordsAdd'));
const { Field } = viewFields('properties');
const { Field: LandlordField } = viewFields('landlords');

/** Staff may type any district, and only the postal ones have a name. */
function withName(district: string | null) {
  const name = DISTRICTS.find(({ code }) => code === district)?.name;
  return name ? `${district} (${name})` : district;
}

function PropertyCard({ property }: { property: Property }) {
  return (
    <FactsCard title="Property Information">
      <Field record={property} source="property_code" label="Code" />
      <Field record={property} source="property_type" label="Type" />
      <Fact label="District" value={withName(property.property_district)} />
      <Field record={property} source="property_postal_code" />
      <Field record={property} source="property_street_address" label="Address" />
      <Field record={property} source="property_block_number" label="Block" />
      <Field record={property} source="property_floor_number" />
      <Field record={property} source="property_unit_number" />
      <Field record={property} source="specs_total_bedrooms" />
      <Field record={property} source="specs_total_cmr" label="Common Rooms (CMR)" />
      <Field record={property} source="specs_total_mbr" label="Master Bedrooms (MBR)" />
      <Field record={property} source="specs_total_stu" label="Studios (STU)" />
      <Field record={property} source="specs_total_sqft" />
      <Field record={property} source="specs_higher_cap_registered" label="Higher Cap Registered" />
      {property.property_notes && <Field record={property} source="property_notes" wide />}
    </FactsCard>
  );
}

function LandlordsCard({ property }: { property: Property }) {
  return (
    <DetailCard title="Landlord(s)">
      {property.landlords.length === 0 && (
        <>
          <Alert severity="warning">This property has no landlord. Please add one.</Alert>
          <ActionButton
            action="edit"
            resource="properties"
            dialog={<LandlordsAdd resource="properties" record={property} />}
            sx={{ mt: 2 }}
          >
            Add Landlord
          </ActionButton>
        </>
      )}
      {property.landlords.map((landlord) => (
        <PersonSummary
          key={landlord.landlord_id}
          name={landlord.name}
          to={pathTo('landlords', landlord.landlord_id)}
          badge={landlord.main_landlord && <Badge tone="brand">Main</Badge>}
        >
          <LandlordField record={landlord} source="personal_email" wide />
          <Fact
            label="Phone"
            value={formatPhone(landlord.personal_phone_code, landlord.personal_phone)}
            wide
          />
          {hasPermission('read_finances') && (
            <>
              <LandlordField record={landlord} source="banking_bank_name" label="Bank" />
              <LandlordField record={landlord} source="banking_account_number" label="Account" />
            </>
          )}
        </PersonSummary>
      ))}
    </DetailCard>
  );
}

function AcquisitionCard({ property }: { property: Property }) {
  const { agent } = property;

  return (
    <FactsCard title="Property Acquisition">
      <Field record={property} source="acquisition_source" />
      <Field record={property} source="acquisition_viewing_date" />
      <Field record={property} source="acquisition_keys_received_date" />
      <Fact
        label="Agent"
        value={
          agent && (
            <RecordLink page="agents" id={agent.id}>
              {agent.name}
            </RecordLink>
          )
        }
      />
      {agent && (
        <>
          <Fact label="Agency Name" value={agent.company_agency_name} />
          <Fact
            label="Agent Phone"
            value={formatPhone(agent.personal_phone_code, agent.personal_phone)}
          />
          <Fact label="Agent Email" value={agent.personal_email} double />
        </>
      )}
    </FactsCard>
  );
}

export default function PropertyDetail(props: RecordProps<'properties'>) {
  const property = props.record;
  const { id, property_name: name, operational_status: status } = property;
  const markInactive = useMarkInactive(`properties/${id}`, 'operational_status', name);

  return (
    <DetailPage
      title={name}
      subtitle={property.property_id}
      badge={<PropertyStatusBadge status={status} />}
      actions={
        <>
          <EditButton {...props} />
          <SendButton kind="notice" ids={[id]}>
            Send Notice
          </SendButton>
          <DeleteButton
            {...props}
            title="Are you sure?"
            explanation={`This soft-deletes ${name} with its leases, landlord links and rooms.`}
            alternative={status === 'inactive' ? undefined : markInactive}
          />
        </>
      }
      aside={
        <>
          <LandlordsCard property={property} />
          <AcquisitionCard property={property} />
        </>
      }
    >
      <PropertyCard property={property} />
    </DetailPage>
  );
}
