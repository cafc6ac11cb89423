import { Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatMonth } from '../../../../../common/months';
import type { LateEntry } from '../../../api/generated/types';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { TwoLines } from '../../../ui/TwoLines';
import { plainList } from './styles';

/** Says where a record's entries count, if their own month was closed. */
export default function LateEntriesCard({ record }: { record: { late_entries: LateEntry[] } }) {
  if (record.late_entries.length === 0) return null;

  return (
    <DetailCard title="Counted in a Later Month">
      <Box component="ul" sx={[plainList, { gap: 1.5 }]}>
        {record.late_entries.map(({ date, description, belongs_to, counts_in }, index) => (
          <li key={index}>
            <TwoLines below={`${description} · ${formatDay(date)}`}>
              Counts in <strong>{formatMonth(counts_in)}</strong>, as {formatMonth(belongs_to)} was
              closed
            </TwoLines>
          </li>
        ))}
      </Box>
    </DetailCard>
  );
}
