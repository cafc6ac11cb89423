import { Box, ButtonBase, Typography } from '@mui/material';
import { useListContext } from 'react-admin';
import { addDays, dayInSingapore, formatDay } from '../../../../../common/calendar';
import { formatOptionalNumber, orEmpty } from '../../../ui/format';
import { STAT_FIGURE } from '../../../ui/styles';
import { useRoomCount, VACANT_NOW } from './room-count';

interface VacancyTileProps {
  label: string;
  note: string;
  filter: Record<string, string>;
}

const tile = {
  display: 'block',
  p: { xs: 1.5, sm: 2.5 },
  border: 1,
  borderColor: 'divider',
  borderRadius: '10px',
  bgcolor: 'var(--surface)',
  font: 'inherit',
  textAlign: 'left',
  '&:hover': { borderColor: 'var(--control)' },
  '&[aria-pressed=true]': { borderColor: 'primary.main', bgcolor: 'var(--brandSoft)' },
  '& > *': { display: 'block' },
};

/** The count is the total of the list that the tile leads to, so the two cannot differ. */
function VacancyTile({ label, note, filter }: VacancyTileProps) {
  const list = useListContext();
  const values = list.filterValues as Record<string, unknown>;
  const total = useRoomCount(filter);
  const isChosen = Object.entries(filter).every(([key, value]) => values[key] === value);

  return (
    <ButtonBase
      aria-pressed={isChosen}
      onClick={() => list.setFilters(isChosen ? {} : filter)}
      sx={tile}
    >
      <Typography component="span" color="textSecondary">
        {label}
      </Typography>
      <Typography component="span" sx={STAT_FIGURE}>
        {orEmpty(formatOptionalNumber(total))}
      </Typography>
      <Typography component="span" variant="body2" color="textSecondary">
        {note}
      </Typography>
    </ButtonBase>
  );
}

const tiles = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' },
  gap: { xs: 1.25, sm: 2 },
  mb: 2,
};

/** How many rooms need a tenant now and soon. Each tile filters the list. */
export function VacancyTiles() {
  return (
    <Box role="group" aria-label="Rooms that need a tenant" sx={tiles}>
      <VacancyTile label="Vacant now" note="Nothing booked" filter={VACANT_NOW} />
      {[30, 60, 90].map((days) => (
        <VacancyTile
          key={days}
          label={`Free within ${days} days`}
          note={`By ${formatDay(addDays(dayInSingapore(), days))}`}
          filter={{ frees_within: String(days) }}
        />
      ))}
    </Box>
  );
}
