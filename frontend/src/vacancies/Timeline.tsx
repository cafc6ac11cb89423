import { Box, Typography, useMediaQuery } from '@mui/material';
import { dayInSingapore } from '../../../common/calendar';
import type { Vacancy } from '../api/records';
import { Subline } from '../money/account-columns';
import { ActionButton } from '../shared/ActionButton';
import { Badge, type Tone } from '../shared/Badge';
import { RecordLink } from '../shared/RecordLink';
import { TOP_BAR_HEIGHT } from '../shell/sizes';
import { BAR_LOOKS } from './bars';
import { outlookOf } from './outlook';
import { scaleAround } from './scale';
import { Axis, Track } from './Track';

const TONES: Record<string, Tone> = { Vacant: 'red', Reserved: 'orange', Occupied: 'brand' };

const line = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr auto', lg: '210px 190px 1fr 84px' },
  gridTemplateAreas: {
    xs: '"room action" "standing standing" "track track"',
    lg: '"room standing track action"',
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
const standing = { display: { xs: 'flex', lg: 'block' }, alignItems: 'center', gap: 1 };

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

function Legend() {
  return (
    <Box sx={legend}>
      {Object.entries(BAR_LOOKS).map(([name, look]) => (
        <Typography key={name} variant="body2" color="textSecondary">
          <Box
            component="span"
            sx={{
              ...look,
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

export function Timeline({ rooms, onLet }: { rooms: Vacancy[]; onLet: (room: Vacancy) => void }) {
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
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
              <Subline>{room.property.property_name}</Subline>
              {!room.is_counted && <Subline>Counted as its rooms</Subline>}
            </Box>
            <Box sx={{ ...standing, gridArea: 'standing', mb: { xs: 0.5, lg: 0 } }}>
              <Badge tone={TONES[room.occupancy_status] ?? 'grey'}>{room.occupancy_status}</Badge>
              <Subline>{outlookOf(room, today)}</Subline>
            </Box>
            <Track room={room} scale={scale} />
            <ActionButton
              action="create"
              resource="tenancies"
              variant={room.occupancy_status === 'Vacant' ? 'outlined' : 'text'}
              size="small"
              startIcon={null}
              aria-label={`Let Room ${room.room_number} of ${room.property.property_name}`}
              onClick={() => onLet(room)}
              sx={{ gridArea: 'action', whiteSpace: 'nowrap' }}
            >
              Let Room
            </ActionButton>
          </Box>
        ))}
      </Box>
    </>
  );
}
