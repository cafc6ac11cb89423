import CloudDone from '@mui/icons-material/CloudDoneOutlined';
import CloudOff from '@mui/icons-material/CloudOffOutlined';
import CloudUpload from '@mui/icons-material/CloudUploadOutlined';
import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { counted, termName } from '../../../../../common/terms';
import { joinNonEmpty } from '../../../ui/format';
import { UnsentPhoto } from './ItemPhotos';
import { discard, sendNow, useOutbox } from './outbox';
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

function contentOf(change: Unsent) {
  if (change.kind === 'photo') return <UnsentPhoto change={change} />;
  if (change.kind === 'amount') return `Amount: ${change.text}`;
  if (change.kind !== 'check') return null;

  const { condition, notes } = change.finding;
  return joinNonEmpty('. ', condition && termName(condition), notes);
}

/** What the server would not take, in full, so that it can be sent again or copied. */
export function RefusedChanges({ changes }: { changes: Unsent[] }) {
  const quiet = { variant: 'outlined', size: 'small', color: 'inherit' } as const;

  return changes
    .filter(({ error }) => error)
    .map((change) => (
      <Alert key={change.slot} severity="error" sx={{ mb: 2, overflowWrap: 'anywhere' }}>
        <AlertTitle>Not saved: {change.item?.name ?? 'the rest as fine'}</AlertTitle>
        {change.error}
        <Box sx={{ my: 1, whiteSpace: 'pre-wrap', '& > span': { width: 88 } }}>
          {contentOf(change)}
        </Box>
        <Box sx={{ display: 'flex', gap: 1 }}>
          <Button {...quiet} onClick={() => sendNow([change])}>
            Try Again
          </Button>
          <Button {...quiet} onClick={() => discard(change)}>
            Discard
          </Button>
        </Box>
      </Alert>
    ));
}
