import { Box, Button, Card, Skeleton, Typography } from '@mui/material';
import { useListContext } from 'react-admin';
import { formatDollars } from '../../../../../common/money';
import type { LostRentTotals, Vacancy } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { EMPTY, formatCount } from '../../../ui/format';
import { SecondaryText } from '../../../ui/TwoLines';

/** What one room is losing, or the rent that it is offered at if it is not empty. */
export function RoomLoss({ room }: { room: Vacancy }) {
  const { asking_rent, lost_rent_basis, lost_per_month, lost_so_far } = room;
  if (lost_rent_basis === 'unknown') return <SecondaryText>No asking rent</SecondaryText>;
  if (lost_per_month === null) {
    return asking_rent && <SecondaryText>Asking {formatDollars(asking_rent)}</SecondaryText>;
  }

  return (
    <>
      <Typography variant="body2" color="error" sx={{ fontWeight: 550 }}>
        {formatDollars(lost_so_far ?? 0)} lost so far
      </Typography>
      <SecondaryText>
        {formatDollars(lost_per_month)} a month
        {lost_rent_basis === 'last_rent' && ', its last rent'}
      </SecondaryText>
    </>
  );
}

function describeGaps({ rooms_at_last_rent, rooms_left_out }: LostRentTotals): string[] {
  const gaps = [
    [rooms_at_last_rent, 'Counted at the last tenancy’s rent', 'with no asking rent'],
    [rooms_left_out, 'Left out of both figures', 'with no asking rent and no earlier rent'],
  ] as const;
  return gaps
    .filter(([count]) => count > 0)
    .map(([count, effect, cause]) => `${effect}: ${formatCount(count, 'room')} ${cause}.`);
}

const columns = { display: 'grid', gridTemplateColumns: { md: '1fr 1fr' }, alignItems: 'center' };

/** The rent that all empty rooms are losing, whatever the list's filters. */
export function LostRentCard() {
  const { data, error, refetch } = useJson<LostRentTotals>('tenant-vacancies/lost-rent');
  const list = useListContext();
  if (error) return <LoadFailure error={error} onRetry={refetch} />;
  if (!data) return <Skeleton variant="rounded" height={110} sx={{ mb: 2 }} />;

  const counted = data.rooms_at_asking_rent + data.rooms_at_last_rent;
  if (counted + data.rooms_left_out === 0) return null;

  const gaps = describeGaps(data);
  const amount = (dollars: number) => (counted > 0 ? formatDollars(dollars) : EMPTY);
  return (
    <Card component="section" aria-label="Lost rent" sx={{ ...columns, mb: 2 }}>
      <KeyFigures>
        <KeyFigure
          label="Rent Lost Each Month"
          value={amount(data.lost_per_month)}
          note={`In ${formatCount(counted, 'empty room')}`}
        />
        <KeyFigure
          label="Lost So Far"
          value={amount(data.lost_so_far)}
          note="Since each became empty"
        />
      </KeyFigures>
      <Box sx={{ px: { xs: 2, sm: 2.5 }, pb: 2, pt: { md: 2 } }}>
        <SecondaryText>
          At asking rents, for all properties. Reserved rooms count until the tenant moves in. Rooms
          under renovation do not.
        </SecondaryText>
        {gaps.map((gap) => (
          <Typography key={gap} variant="body2" sx={{ mt: 0.5, fontWeight: 550 }}>
            {gap}
          </Typography>
        ))}
        {gaps.length > 0 && (
          <Button
            size="small"
            sx={{ ml: -1 }}
            onClick={() => list.setFilters({ needs_asking_rent: 'true' })}
          >
            Show These Rooms
          </Button>
        )}
      </Box>
    </Card>
  );
}
