import Star from '@mui/icons-material/Star';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { putJson } from '../../../api/data-provider';
import type { DocumentView, Room } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useReportSuccess } from '../../../records/commands/writes';
import { mayAccess } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { toast } from '../../../ui/toasts/toast';

/** Makes a photo its room's cover, or takes that back. */
export function CoverButton({ room, photo }: { room: Room; photo: DocumentView }) {
  const isCover = room.cover_photo_id === photo.id;
  const reportSuccess = useReportSuccess();
  const { mutate } = useMutation({
    mutationFn: (cover_photo_id: string | null) => putJson(`rooms/${room.id}`, { cover_photo_id }),
    onSuccess: (_, id) =>
      reportSuccess(id ? 'Cover photo chosen' : 'The room has no cover photo now'),
    onError: (error) => toast.error('Failed to change the cover photo', messageOf(error)),
  });
  if (!mayAccess('rooms', 'edit')) return isCover && <Badge tone="brand">Cover Photo</Badge>;

  const label = isCover ? 'Remove Cover' : 'Use as Cover';
  return (
    <Button
      fullWidth
      size="small"
      aria-label={`${label}: ${photo.document_title}`}
      color={isCover ? 'primary' : 'inherit'}
      onClick={() => mutate(isCover ? null : photo.id)}
      sx={{ mt: 0.5, px: 0, gap: 0.5, fontSize: '0.75rem', whiteSpace: 'nowrap' }}
    >
      {isCover && <Star sx={{ fontSize: 14 }} />}
      {label}
    </Button>
  );
}
