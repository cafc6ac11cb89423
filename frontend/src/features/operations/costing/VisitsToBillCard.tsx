import { Box, Stack } from '@mui/material';
import { groupBy } from '../../../../../common/group-by';
import { formatCents, sumOf, toCents } from '../../../../../common/money';
import { formatMonth, monthOf } from '../../../../../common/months';
import { counted } from '../../../../../common/terms';
import type { WorkOrder } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { TwoLines } from '../../../ui/TwoLines';
import { BillVisitsButton } from './BillVisitsButton';

const row = { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 2 };

function describe(visits: WorkOrder[], isComplete: boolean): string {
  const total = formatCents(sumOf(visits, ({ price }) => toCents(price ?? 0)));
  return `${isComplete ? '' : 'At least '}${counted(visits.length, 'completed visit')} · ${total}`;
}

/** Shows only while the vendor has completed visits that no bill covers. */
export default function VisitsToBillCard({ record: vendor }: RecordProps<'vendors'>) {
  const { data = [], total } = useAllRecords(
    'maintenance',
    { vendor_id: vendor.id, needs_costing: 'true' },
    { sortBy: 'scheduled_date' },
  );
  const visits = data.filter(({ visit_date, price }) => visit_date && price);
  if (visits.length === 0) return null;

  const months = groupBy(visits, (one) => monthOf(one.scheduled_date ?? one.visit_date ?? ''));
  return (
    <DetailCard title="Visits to Bill">
      <Stack spacing={2}>
        {[...months].map(([month, own]) => (
          <Box key={month} sx={row}>
            <div>
              <TwoLines below={describe(own, data.length === total)}>{formatMonth(month)}</TwoLines>
            </div>
            <BillVisitsButton
              vendor_id={vendor.id}
              month={month}
              size="small"
              aria-label={`Bill Visits of ${formatMonth(month)}`}
            />
          </Box>
        ))}
      </Stack>
    </DetailCard>
  );
}
