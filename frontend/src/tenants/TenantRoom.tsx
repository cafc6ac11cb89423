import { Alert, Button } from '@mui/material';
import { CanAccess } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import type { Tenant } from '../api/records';
import { LinkedRecord } from '../contacts/cards/LinkedRecord';
import { pathTo } from '../paths';
import { Badge } from '../shared/Badge';
import { Fact, Facts } from '../shared/detail/Facts';
import { asMoney } from '../shared/format';
import { LeaseStatusBadge } from '../shared/lease/LeaseStatusBadge';
import { RecordLink } from '../shared/RecordLink';
import { asTenantDay } from './tenant-kind';

function AskForTerms({ tenancyPath }: { tenancyPath: string }) {
  const action = (
    <CanAccess action="edit" resource="tenancies">
      <Button
        component={RouterLink}
        to={tenancyPath}
        size="small"
        color="inherit"
        variant="outlined"
      >
        Enter Terms
      </Button>
    </CanAccess>
  );

  return (
    <Alert severity="warning" action={action} sx={{ mb: 2, alignItems: 'center' }}>
      The room is held, but nothing is billed until the terms are in.
    </Alert>
  );
}

/** One of a tenant's tenancies, by its room, with the tenant's own days in it. */
export function TenantRoom({ tenancy }: { tenancy: Tenant['rooms'][number] }) {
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
      {tenancy.stay_status === 'awaiting_terms' && <AskForTerms tenancyPath={tenancyPath} />}
      <Facts>
        <Fact label="Room ID" value={room.room_id} />
        <Fact
          label="Property Name"
          value={
            <RecordLink page="properties" id={property.id}>
              {property.property_name}
            </RecordLink>
          }
        />
        <Fact label="Property Code" value={property.property_code} />
        <Fact label="Room Number" value={room.room_number} />
        <Fact label="Room Type" value={room.room_type} />
        <Fact
          label="Tenancy"
          value={
            <RecordLink page="tenancies" id={tenancy.id}>
              {tenancy.tenancy_id}
            </RecordLink>
          }
        />
        <Fact label="Start Date" value={asTenantDay(tenancy.stay_start_date)} />
        <Fact label="End Date" value={asTenantDay(tenancy.stay_end_date)} />
        <Fact label="Monthly Rent" value={asMoney(tenancy.monthly_rent)} />
      </Facts>
    </LinkedRecord>
  );
}
