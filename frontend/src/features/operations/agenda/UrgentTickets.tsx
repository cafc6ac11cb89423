import Warning from '@mui/icons-material/WarningAmberRounded';
import { Box, Card, Typography } from '@mui/material';
import type { WorkItems } from '../../../api/generated/types';
import { formatCount } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathToFiltered } from '../../../ui/paths';
import { RowList } from '../tasks/Row';
import { ItemRow, keyOf } from './ItemRow';

const ALL_URGENT = pathToFiltered('tickets', { priority: 'urgent', status: 'open' });

const heading = {
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  bgcolor: 'var(--redSoft)',
  color: 'var(--red)',
};

export function UrgentTickets({ urgent: { total, items } }: { urgent: WorkItems }) {
  if (total === 0) return null;

  return (
    <Card component="section" aria-label="Urgent tickets" sx={{ borderColor: 'var(--red)' }}>
      <Box sx={heading}>
        <Warning fontSize="small" />
        <Typography variant="h2" sx={{ flex: 1 }}>
          {formatCount(total, 'urgent ticket')} that nobody has taken
        </Typography>
        {total > items.length && (
          <PageLink to={ALL_URGENT} color="inherit">
            View All
          </PageLink>
        )}
      </Box>
      <RowList>
        {items.map((item) => (
          <ItemRow key={keyOf(item)} item={item} isUnassigned />
        ))}
      </RowList>
    </Card>
  );
}
