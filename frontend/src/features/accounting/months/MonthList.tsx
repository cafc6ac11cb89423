import { Box } from '@mui/material';
import { formatMonth } from '../../../../../common/months';
import type { Month } from '../../../api/generated/types';
import { Amount } from '../../../ui/Amount';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { SecondaryText } from '../../../ui/TwoLines';
import { dividedList, listRow } from './styles';

const MONTHS_LISTED = 13;

const link = {
  ...listRow,
  color: 'inherit',
  '&:hover': { bgcolor: 'var(--sunken)' },
  '&[aria-current]': { bgcolor: 'var(--brandSoft)', fontWeight: 600 },
};

export function MonthBadge({ status, has_ended }: Pick<Month, 'status' | 'has_ended'>) {
  if (status === 'closed') return <Badge tone="green">Closed</Badge>;
  return has_ended ? <Badge tone="orange">Open</Badge> : <Badge tone="outlined">In progress</Badge>;
}

/** The latest months, each with its profit and its state. */
export function MonthList({ months, chosen }: { months: Month[]; chosen: string }) {
  return (
    <DetailCard title="Months" action={<SecondaryText>Profit</SecondaryText>} flush>
      <Box component="ul" sx={dividedList}>
        {months.slice(0, MONTHS_LISTED).map((one) => (
          <li key={one.id}>
            <PageLink
              to={pathTo('months', one.id)}
              underline="none"
              aria-current={one.id === chosen ? 'true' : undefined}
              sx={link}
            >
              {formatMonth(one.month)}
              <MonthBadge {...one} />
              <Box sx={{ ml: 'auto' }}>
                <Amount dollars={one.profit} />
              </Box>
            </PageLink>
          </li>
        ))}
      </Box>
    </DetailCard>
  );
}
