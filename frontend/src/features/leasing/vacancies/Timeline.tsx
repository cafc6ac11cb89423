import { Box, Typography } from '@mui/material';
import { dayInSingapore, daysBetween, formatDay, type Day } from '../../../../../common/calendar';
import type { Vacancy } from '../../../api/generated/types';
import { RecordLink } from '../../../records/links/RecordLink';
import { Badge, type Tone } from '../../../ui/Badge';
import { useIsPhone } from '../../../ui/breakpoints';
import { formatCount } from '../../../ui/format';
import { TOP_BAR_HEIGHT } from '../../../ui/sizes';
import { SecondaryText } from '../../../ui/TwoLines';
import { LetRoomButton } from '../tenancies/LetRoomButton';
import { BAR_STYLES } from './bars';
import { RoomLoss } from './LostRent';
import { RenewalButton } from './RenewalButton';
import { scaleAround } from './scale';
import { Axis, Track } from './Track';

const TONES: Record<string, Tone> = { Vacant: 'red', Reserved: 'orange', Occupied: 'brand' };

const line = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr auto', lg: '210px 190px 1fr 84px' },
  gridTemplateAreas: {
    xs: '"room action" "occupancy occupancy" "track track"',
    lg: '"room occupancy track action"',
  },
  alignItems: 'center',
  columnGap: 2,
  px: { xs: 2, sm: 2.5 },
  borderBottom: 1,
  borderColor: 'divider',
};

const head = {
  ...line,
  position: 'sticky',
  top: TOP_BAR_HEIGHT,
  zIndex: 1,
  bgcolor: 'var(--sunken)',
  color: 'text.secondary',
  fontSize: '0.75rem',
};
const heading = { display: { xs: 'none', lg: 'block' }, fontWeight: 550 };
const occupancy = {
  display: { xs: 'flex', lg: 'block' },
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 1,
  py: { lg: 0.75 },
};

const legend = {
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: { lg: 'end' },
  columnGap: 2,
  px: { xs: 2, sm: 2.5 },
  py: 1,
  borderBottom: 1,
  borderColor: 'divider',
};

const MAX_COUNTDOWN_DAYS = 90;

function describeUnavailable({ bookings, leased_until }: Vacancy, today: Day) {
  if (bookings.some(({ rolling }) => rolling)) return 'Rolling, until notice';
  if (bookings.some(({ end_date }) => end_date === null)) return 'Held, with no end date';
  if (!leased_until) return 'The property has no lease';
  return leased_until < today ? 'The lease has ended' : 'Booked until the lease ends';
}

/** Says how long a room has been empty, or when it can next be let. */
function describeAvailability(room: Vacancy, today: Day): string {
  const { occupancy_status, days_vacant, free_from, held_until } = room;
  if (held_until) return `On hold until ${formatDay(held_until)}`;
  if (days_vacant && free_from) return `Empty for ${formatCount(days_vacant, 'day')}`;
  if (occupancy_status === 'Vacant') return 'Empty from today';
  if (!free_from) return describeUnavailable(room, today);

  const days = daysBetween(today, free_from);
  return days <= MAX_COUNTDOWN_DAYS
    ? `Free in ${formatCount(days, 'day')}`
    : `Free on ${formatDay(free_from)}`;
}

function Legend() {
  return (
    <Box sx={legend}>
      {Object.entries(BAR_STYLES).map(([name, kind]) => (
        <Typography key={name} variant="body2" color="textSecondary">
          <Box
            component="span"
            sx={{
              ...kind,
              display: 'inline-block',
              width: 18,
              height: 10,
              mr: 0.75,
              borderRadius: '3px',
            }}
          />
          {name}
        </Typography>
      ))}
    </Box>
  );
}

export function Timeline({ rooms }: { rooms: Vacancy[] }) {
  const isPhone = useIsPhone();
  const today = dayInSingapore();
  const scale = isPhone ? scaleAround(today, 1, 4) : scaleAround(today, 2, 9);

  return (
    <>
      <Legend />
      <Box aria-hidden sx={head}>
        <Box sx={heading}>Room</Box>
        <Box sx={heading}>Occupancy</Box>
        <Axis scale={scale} />
      </Box>
      <Box component="ul" aria-label="Rooms" sx={{ m: 0, p: 0 }}>
        {rooms.map((room) => (
          <Box component="li" key={room.id} sx={{ ...line, pb: { xs: 1, lg: 0 } }}>
            <Box sx={{ gridArea: 'room', py: 1, fontWeight: 550, overflowWrap: 'anywhere' }}>
              <RecordLink page="rooms" id={room.id}>
                {room.room_number}
              </RecordLink>
              <SecondaryText>{room.property.property_name}</SecondaryText>
              {!room.is_counted && <SecondaryText>Counted as its rooms</SecondaryText>}
            </Box>
            <Box sx={{ ...occupancy, gridArea: 'occupancy', mb: { xs: 0.5, lg: 0 } }}>
              <Badge tone={TONES[room.occupancy_status] ?? 'grey'}>{room.occupancy_status}</Badge>
              {room.is_under_renovation && <SecondaryText>Under renovation</SecondaryText>}
              <SecondaryText>{describeAvailability(room, today)}</SecondaryText>
              <RoomLoss room={room} />
              {room.is_being_prepared && (
                <Box sx={{ mt: { lg: 0.5 } }}>
                  <Badge tone="yellow">Being prepared</Badge>
                </Box>
              )}
              <RenewalButton room={room} today={today} />
            </Box>
            <Track room={room} scale={scale} />
            <LetRoomButton
              room={room}
              inRow
              variant={room.occupancy_status === 'Vacant' ? 'outlined' : 'text'}
              sx={{ gridArea: 'action', whiteSpace: 'nowrap' }}
            />
          </Box>
        ))}
      </Box>
    </>
  );
}
