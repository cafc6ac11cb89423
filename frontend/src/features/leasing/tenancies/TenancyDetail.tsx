import { Box, Typography } from '@mui/material';
import { formatPeriod } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { LinkFact, RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { SecondaryText } from '../../../ui/TwoLines';
import { LeaseStatusBadge } from '../../portfolio/lease-terms/LeaseStatusBadge';
import { formatBalance } from '../../../ui/money';
import { DeleteTenancyButton } from './DeleteTenancyButton';
import { DepositCard } from './DepositCard';
import { useChain } from './tenancy-queries';
import { tenancyName } from './tenancy';
import { TenantsCard } from './TenantsCard';
import { TermsFacts } from './TermsFacts';
import { TermsPrompt } from './TermsPrompt';

const { Field } = viewFields('properties');

/** The room that a tenancy lets, and its property. */
function LetRoomCard({ tenancy: { room, property } }: { tenancy: Tenancy }) {
  return (
    <FactsCard title="Room">
      <LinkFact
        label="Room"
        page="rooms"
        id={room.id}
        value={`${room.room_number} (${room.room_id})`}
      />
      <Fact label="Room Type" value={room.room_type} />
      <LinkFact
        label="Property"
        page="properties"
        id={property.id}
        value={property.property_name}
      />
      <Field record={property} source="property_code" label="Code" />
      <Field record={property} source="property_street_address" label="Address" wide />
    </FactsCard>
  );
}

const item = {
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '&[aria-current=page]': { bgcolor: 'var(--sunken)', boxShadow: 'inset 3px 0 var(--brand)' },
};

function ChainLink({ tenancy, isShown }: { tenancy: Tenancy; isShown: boolean }) {
  const { id, tenancy_id, room, property, current_rent, balance } = tenancy;

  return (
    <Box component="li" aria-current={isShown && 'page'} sx={item}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, fontWeight: 600 }}>
        {isShown ? (
          tenancy_id
        ) : (
          <RecordLink page="tenancies" id={id}>
            {tenancy_id}
          </RecordLink>
        )}
        <LeaseStatusBadge status={tenancy.status} />
      </Box>
      <Typography variant="body2">{formatPeriod(tenancy)}</Typography>
      <SecondaryText>
        {room.room_number} · {property.property_name} · {formatDollars(current_rent ?? 0)} a month
      </SecondaryText>
      {balance !== 0 && (
        <Typography variant="body2">{formatBalance(balance)} of the balance</Typography>
      )}
    </Box>
  );
}

function ChainCard({ tenancy }: { tenancy: Tenancy }) {
  const chain = useChain(tenancy);
  if (chain.length === 0) return null;

  return (
    <DetailCard title="Renewals & Room Changes" flush>
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}>
        {chain.map((one) => (
          <ChainLink key={one.id} tenancy={one} isShown={one.id === tenancy.id} />
        ))}
      </Box>
    </DetailCard>
  );
}

export default function TenancyDetail(props: RecordProps<'tenancies'>) {
  const tenancy = props.record;
  return (
    <DetailPage
      title={tenancyName(tenancy)}
      subtitle={`${tenancy.tenancy_id} · ${tenancy.property.property_name}`}
      badge={<LeaseStatusBadge status={tenancy.status} />}
      actions={
        <>
          {!tenancy.cancelled_on && <EditButton {...props} />}
          <DeleteTenancyButton tenancy={tenancy} />
        </>
      }
      trailing={
        <>
          <TenantsCard tenancy={tenancy} />
          <DetailCard title="Lease Information">
            <TermsFacts tenancy={tenancy} />
          </DetailCard>
        </>
      }
      aside={
        <>
          <LetRoomCard tenancy={tenancy} />
          <ChainCard tenancy={tenancy} />
          <DepositCard tenancy={tenancy} />
        </>
      }
    >
      <TermsPrompt tenancy={tenancy} />
    </DetailPage>
  );
}
