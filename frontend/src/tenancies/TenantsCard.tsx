import type { ReactNode } from 'react';
import type { Tenancy } from '../api/records';
import { asAddress } from '../contacts/contact-text';
import { PersonSummary } from '../contacts/PersonSummary';
import { pathTo } from '../paths';
import { Badge } from '../shared/Badge';
import { CardNote, DetailCard } from '../shared/detail/DetailCard';
import { Fact } from '../shared/detail/Facts';
import { asDay, asPhone } from '../shared/format';
import { LeaseStatusBadge } from '../shared/lease/LeaseStatusBadge';

type Occupant = Tenancy['tenants'][number];

/** `10 Example Road, #08-03, 018989` */
function addressOf(tenant: Occupant) {
  return asAddress({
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
          <Fact label="ID Number" value={tenant.contact_id_number} />
          <Fact label="Phone" value={asPhone(tenant.personal_phone_code, tenant.personal_phone)} />
          <Fact label="Relationship Start" value={asDay(tenant.stay_start_date)} />
          <Fact label="Relationship End" value={asDay(tenant.stay_end_date)} />
          <Fact label="Email" value={tenant.personal_email} double />
          <Fact label="Address" value={addressOf(tenant)} double />
        </PersonSummary>
      ))}
    </DetailCard>
  );
}
