import { Box, Typography } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import type { RoomListing } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import type { RecordProps } from '../../../records/registry/definitions';
import { Badge } from '../../../ui/Badge';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';

/** Whether the public page lists a room, or why not. It shows only while that page is published. */
export default function RoomListingCard({ record: room }: RecordProps<'rooms'>) {
  const { data } = useJson<RoomListing>(`rooms/${room.id}/listing`);
  if (!data?.is_published) return null;

  const { available_from: from, reasons } = data;
  return (
    <DetailCard
      title="Public Page"
      action={<Badge tone={from ? 'green' : 'grey'}>{from ? 'Listed' : 'Not listed'}</Badge>}
    >
      <Box sx={{ display: 'grid', gap: 1 }}>
        {reasons.map((reason) => (
          <Typography key={reason}>{reason}.</Typography>
        ))}
        {from && (
          <Typography>
            It is offered from {from > dayInSingapore() ? formatDay(from) : 'today'}.
          </Typography>
        )}
        {from && !room.cover_photo_id && (
          <CardNote>It has no cover photo. Choose one under Photos.</CardNote>
        )}
      </Box>
    </DetailCard>
  );
}
