import { Alert } from '@mui/material';
import { lazy } from 'react';
import type { Tenant } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { LinkedRecord } from '../../../ui/cards/LinkedRecord';
import { formatMoney } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { LeaseStatusBadge } from '../../portfolio/lease-terms/LeaseStatusBadge';
import { formatTenantDay } from './tenant-kind';

const AssignRoomDialog = lazy(() => import('./AssignRoomDialog'));
const { Field } = viewFields('rooms');

function MissingTermsNotice({ tenancyPath }: { tenancyPath: string }) {
  const action = mayAccess('tenancies', 'edit') && (
    <LinkButton to={tenancyPath} size="small" color="inherit" variant="outlined">
      Enter Terms
    </LinkButton>
  );

  return (
    <Alert severity="warning" action={action} sx={{ mb: 2, alignItems: 'center' }}>
      The room is held, but nothing is billed until the terms are in.
    </Alert>
  );
}

/** One of a tenant's tenancies, titled by its room, with the tenant's own dates. */
function TenantRoom({ tenancy }: { tenancy: Tenant['rooms'][number] }) {
  const { room, property } = tenancy;
  const tenancyPath = pathTo('tenancies', tenancy.id);

  return (
    <LinkedRecord
      name={`${property.property_name} · ${room.room_number}`}
      badges={
        <>
          {tenancy.main_tenant && <Badge tone="brand">Main Tenant</Badge>}
          <LeaseStatusBadge status={tenancy.stay_status} />
        </>
      }
      link={{ label: 'View Room', to: pathTo('rooms', room.id) }}
    >
      {tenancy.stay_status === 'awaiting_terms' && <MissingTermsNotice tenancyPath={tenancyPath} />}
      <Facts>
        <Field record={room} source="room_id" />
        <LinkFact
          label="Property Name"
          page="properties"
          id={property.id}
          value={property.property_name}
        />
        <Fact label="Property Code" value={property.property_code} />
        <Field record={room} source="room_number" />
        <Field record={room} source="room_type" />
        <LinkFact label="Tenancy" page="tenancies" id={tenancy.id} value={tenancy.tenancy_id} />
        <Fact label="Start Date" value={formatTenantDay(tenancy.stay_start_date)} />
        <Fact
          label="End Date"
          value={
            tenancy.rolling && !tenancy.stay_end_date
              ? 'Rolling'
              : formatTenantDay(tenancy.stay_end_date)
          }
        />
        <Fact label="Monthly Rent" value={formatMoney(tenancy.monthly_rent)} />
      </Facts>
    </LinkedRecord>
  );
}

export function RoomsCard({ tenant }: { tenant: Tenant }) {
  return (
    <DetailCard
      title="Room(s) With Us"
      action={
        !tenant.erased && (
          <ActionButton
            action="create"
            variant="text"
            size="small"
            resource="tenants"
            dialog={<AssignRoomDialog tenant={tenant} />}
          >
            Assign Room
          </ActionButton>
        )
      }
    >
      {tenant.rooms.length === 0 && <CardNote>No rooms assigned</CardNote>}
      {tenant.rooms.map((tenancy) => (
        <TenantRoom key={tenancy.id} tenancy={tenancy} />
      ))}
    </DetailCard>
  );
}
