import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { groupBy } from '../../../../../common/group-by';
import { termName } from '../../../../../common/terms';
import { ConfirmDialog } from '../../../ui/dialogs/ConfirmDialog';
import { useCloseDialog, useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { UnsentPhoto } from './ItemPhotos';
import { discard, sendNow } from './outbox';
import type { Unsent } from './unsent';

const line = {
  display: 'flex',
  alignItems: 'start',
  justifyContent: 'space-between',
  gap: 1,
  py: 1,
  borderTop: '1px solid var(--line)',
};

function contentOf(change: Unsent) {
  if (change.kind === 'photo') return <UnsentPhoto change={change} />;
  if (change.kind === 'amount') return `Amount: ${change.text}`;
  if (change.kind === 'add') return 'Added to the list';
  if (change.kind === 'rest') return 'Marked as fine';

  const { condition, notes } = change.finding;
  return joinNonEmpty('. ', condition && termName(condition), notes);
}

function Change({ change }: { change: Unsent }) {
  return (
    <Box sx={{ whiteSpace: 'pre-wrap', '& > span': { width: 88 } }}>
      <Box sx={{ fontWeight: 600 }}>{change.item?.name ?? 'The other items'}</Box>
      {contentOf(change)}
    </Box>
  );
}

function DiscardDialog({ change }: { change: Unsent }) {
  const closeDialog = useCloseDialog();

  return (
    <ConfirmDialog
      title="Discard this for good?"
      confirmLabel="Discard"
      onCancel={closeDialog}
      onConfirm={() => {
        discard(change);
        closeDialog();
      }}
    >
      <Change change={change} />
    </ConfirmDialog>
  );
}

/** What the server would not take, in full, so that it can be sent again or copied. */
export function RefusedChanges({ changes }: { changes: Unsent[] }) {
  const openDialog = useOpenDialog();
  const byInspection = groupBy(
    changes.filter(({ error }) => error),
    ({ inspectionName }) => inspectionName,
  );

  return [...byInspection].map(([name, refused]) => (
    <Alert
      key={name}
      severity="error"
      sx={{ mb: 2, overflowWrap: 'anywhere', '& .MuiAlert-message': { flex: 1 } }}
    >
      <AlertTitle>Not saved: {name}</AlertTitle>
      <Box sx={{ mb: 1 }}>{[...new Set(refused.map(({ error }) => error))].join('. ')}.</Box>
      {refused.map((change) => (
        <Box key={change.slot} sx={line}>
          <Change change={change} />
          <Button
            size="small"
            color="inherit"
            sx={{ flex: 'none' }}
            onClick={() => openDialog(<DiscardDialog change={change} />)}
          >
            Discard
          </Button>
        </Box>
      ))}
      <Button variant="outlined" color="inherit" onClick={() => sendNow(refused)}>
        Try Again
      </Button>
    </Alert>
  ));
}
