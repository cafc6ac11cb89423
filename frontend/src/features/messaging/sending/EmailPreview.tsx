import { Alert, Box, Skeleton, Typography } from '@mui/material';
import type { PlannedMessage, SendMessages } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { joinNonEmpty } from '../../../ui/format';
import { sunkenPanel } from '../../../ui/styles';
import { useDraft } from './queries';

interface EmailPreviewProps {
  request: SendMessages;
  planned: PlannedMessage;
}

export function EmailPreview({ request, planned }: EmailPreviewProps) {
  const { data: draft, error } = useDraft(request, planned, 'email');

  // Where nothing can be drafted, the plan has given the same reason already.
  if (error) return !planned.reason && <Alert severity="error">{messageOf(error)}</Alert>;
  if (!draft) return <Skeleton variant="rounded" height={240} />;

  return (
    <Box sx={{ display: 'grid', gap: 2, overflowWrap: 'anywhere' }}>
      <Facts>
        <Fact label="To" value={joinNonEmpty(' · ', draft.name, draft.address)} wide />
        <Fact label="Subject" value={draft.subject} wide />
        {draft.attachment && <Fact label="Attachment" value={draft.attachment} wide />}
      </Facts>
      <Typography sx={{ ...sunkenPanel, whiteSpace: 'pre-wrap' }}>{draft.text}</Typography>
    </Box>
  );
}
