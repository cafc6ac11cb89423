import CloudDone from '@mui/icons-material/CloudDoneOutlined';
import CloudOff from '@mui/icons-material/CloudOffOutlined';
import CloudUpload from '@mui/icons-material/CloudUploadOutlined';
import { Box } from '@mui/material';
import { counted } from '../../../../../common/terms';
import { joinNonEmpty } from '../../../ui/format';
import { useOutbox } from './outbox';
import type { Unsent } from './unsent';

function countOf(changes: Unsent[]): string {
  const photos = changes.filter(({ kind }) => kind === 'photo').length;
  const others = changes.length - photos;
  return joinNonEmpty(
    ' and ',
    others > 0 ? counted(others, 'change') : null,
    photos > 0 ? counted(photos, 'photo') : null,
  );
}

/** Says in one line what the server has, and what is still on this device. */
export function SaveStatus({ changes }: { changes: Unsent[] }) {
  const { isOffline, isAtRisk } = useOutbox();
  const refused = changes.filter(({ error }) => error);
  const waiting = changes.filter(({ error }) => !error);

  function describe() {
    if (waiting.length > 0 && isOffline) {
      const kept = isAtRisk ? 'waiting. Keep this page open' : 'kept on this device';
      return { Icon: CloudOff, tone: 'orange', text: `Offline. ${countOf(waiting)} ${kept}` };
    }
    if (waiting.length > 0) {
      return { Icon: CloudUpload, tone: 'muted', text: `Saving ${countOf(waiting)}...` };
    }
    if (refused.length > 0) {
      return { Icon: CloudOff, tone: 'red', text: `${countOf(refused)} not saved` };
    }
    return { Icon: CloudDone, tone: 'green', text: 'All saved' };
  }
  const { Icon, tone, text } = describe();

  return (
    <Box
      role="status"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 0.75,
        typography: 'body2',
        color: `var(--${tone})`,
      }}
    >
      <Icon fontSize="small" />
      {text}
    </Box>
  );
}
