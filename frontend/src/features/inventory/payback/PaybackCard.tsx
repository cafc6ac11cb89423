import { Box, Skeleton, Typography } from '@mui/material';
import { lazy, Suspense } from 'react';
import { formatDollars } from '../../../../../common/money';
import type { Payback } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { SecondaryText } from '../../../ui/TwoLines';
import { describeBasis, describeVerdict } from './payback';

// A page waits for the code of its cards, and should not wait for the chart library too.
const PaybackChart = lazy(() => import('./PaybackChart'));

export default function PaybackCard({ record: property }: RecordProps<'properties'>) {
  const { data: payback, error, refetch } = useJson<Payback>(`properties/${property.id}/payback`);
  if (error) {
    return (
      <DetailCard title="Payback">
        <LoadFailure error={error} onRetry={() => void refetch()} />
      </DetailCard>
    );
  }
  if (!payback || payback.status === 'no_costs') return null;

  return (
    <DetailCard title="Payback">
      <Typography sx={{ mb: 0.5, fontSize: '1rem', fontWeight: 600 }}>
        {describeVerdict(payback)}
      </Typography>
      <SecondaryText>{describeBasis(payback)}</SecondaryText>
      <Box sx={{ mt: 2 }}>
        <Facts>
          <Fact label="Cumulative Margin" value={formatDollars(payback.cumulative)} />
          <Fact label="Spent on Fit-out" value={formatDollars(payback.fit_out)} />
        </Facts>
      </Box>
      {payback.months.length > 1 && (
        <Box sx={{ height: 260, mt: 2 }}>
          <Suspense fallback={<Skeleton variant="rounded" height="100%" />}>
            <PaybackChart payback={payback} />
          </Suspense>
        </Box>
      )}
    </DetailCard>
  );
}
