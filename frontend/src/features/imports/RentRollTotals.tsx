import { Box } from '@mui/material';
import { formatDollars } from '../../../../common/money';
import type { RentRollSummary } from '../../api/generated/types';
import { KeyFigure, KeyFigures } from '../../ui/cards/KeyFigures';
import { formatCount, formatNumber } from '../../ui/format';

export function RentRollTotals({ summary }: { summary: RentRollSummary }) {
  const { vacant_rooms, asking_rent, total_deposits, deposits_held } = summary;
  const asking = asking_rent > 0 ? `, asking ${formatDollars(asking_rent)}` : '';
  const held =
    deposits_held === total_deposits
      ? 'All held already'
      : `${formatDollars(deposits_held)} held already`;

  return (
    <Box role="group" aria-label="Totals" sx={{ '& > dl': { px: 0, py: 1 } }}>
      <KeyFigures>
        <KeyFigure
          label="Properties"
          value={formatNumber(summary.properties)}
          note={`Of ${formatCount(summary.landlords, 'landlord')}`}
        />
        <KeyFigure
          label="Rooms"
          value={formatNumber(summary.rooms)}
          note={`${formatNumber(vacant_rooms)} vacant${asking}`}
        />
        <KeyFigure
          label="Tenancies"
          value={formatNumber(summary.tenancies)}
          note={`With ${formatCount(summary.tenants, 'tenant')}`}
        />
        <KeyFigure
          label="Total rent"
          value={formatDollars(summary.total_rent)}
          note="Of all its tenancies"
        />
        <KeyFigure
          label="Total deposits"
          value={formatDollars(total_deposits)}
          note={total_deposits > 0 ? held : undefined}
        />
        <KeyFigure
          label="Rent to landlords"
          value={formatDollars(summary.landlord_rent)}
          note={`Their deposits: ${formatDollars(summary.landlord_deposits)}`}
        />
      </KeyFigures>
    </Box>
  );
}
