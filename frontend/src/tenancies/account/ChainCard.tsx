import { Box, Typography } from '@mui/material';
import { formatPeriod } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import type { Tenancy } from '../../api/records';
import { DetailCard } from '../../shared/detail/DetailCard';
import { LeaseStatusBadge } from '../../shared/lease/LeaseStatusBadge';
import { RecordLink } from '../../shared/RecordLink';
import { asBalance } from './balance';
import { useChain } from './chain';

const item = {
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '&[aria-current=page]': { bgcolor: 'var(--sunken)', boxShadow: 'inset 3px 0 var(--brand)' },
};

function ChainLink({ tenancy, isShown }: { tenancy: Tenancy; isShown: boolean }) {
  const { id, tenancy_id, room, property, monthly_rent, balance } = tenancy;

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
      <Typography variant="body2" color="textSecondary">
        {room.room_number} · {property.property_name} · {formatDollars(monthly_rent ?? 0)} a month
      </Typography>
      {balance !== 0 && (
        <Typography variant="body2">{asBalance(balance)} of the balance</Typography>
      )}
    </Box>
  );
}

export function ChainCard({ tenancy }: { tenancy: Tenancy }) {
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
