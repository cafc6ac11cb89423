import type { ReactNode } from 'react';
import type { Occupant, Tenancy } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Badge } from '../../../ui/Badge';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact } from '../../../ui/cards/Facts';
import { formatOptionalDay, formatPhone } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { formatAddress } from '../../people/contacts/contact-text';
import { PersonSummary } from '../../people/contacts/PersonSummary';
import { LeaseStatusBadge } from '../../portfolio/lease-terms/LeaseStatusBadge';

const { Field } = viewFields('tenants');

/** `10 Example Road, #08-03, 018989` */
function addressOf(tenant: Occupant) {
  return formatAddress({
    street: tenant.personal_street_address,
    floor: tenant.personal_floor_number,
    unit: tenant.personal_unit_number,
    postalCode: tenant.personal_postal_code,
  });
}

/** A tenant with no dates of their own stays for the whole tenancy. */
export function TenantsCard({ tenancy, action }: { tenancy?: Tenancy; action?: ReactNode }) {
  const tenants = tenancy?.tenants ?? [];

  return (
    <DetailCard title="Tenants" action={action}>
      {tenants.length === 0 && <CardNote>No tenants assigned to this room.</CardNote>}
      {tenants.map((tenant) => (
        <PersonSummary
          key={tenant.tenant_id}
          name={tenant.name}
          to={pathTo('tenants', tenant.contact_id)}
          badge={
            <>
              {tenant.main_tenant && <Badge tone="brand">Main Tenant</Badge>}
              {tenant.stay_status !== tenancy?.status && (
                <LeaseStatusBadge status={tenant.stay_status} />
              )}
            </>
          }
        >
          <Field record={tenant} source="contact_id_number" />
          <Fact
            label="Phone"
            value={formatPhone(tenant.personal_phone_code, tenant.personal_phone)}
          />
          <Fact label="Relationship Start" value={formatOptionalDay(tenant.stay_start_date)} />
          <Fact label="Relationship End" value={formatOptionalDay(tenant.stay_end_date)} />
          <Field record={tenant} source="personal_email" double />
          <Fact label="Address" value={addressOf(tenant)} double />
        </PersonSummary>
      ))}
    </DetailCard>
  );
}
