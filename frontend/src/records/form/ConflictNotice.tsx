import { Alert, AlertTitle, Box, Typography } from '@mui/material';
import { formatInstant, formatList } from '../../ui/format';
import type { VersionConflict } from '../commands/versioned-save';
import { Changes } from '../history/Changes';

const alert = {
  flexShrink: 0,
  px: 3,
  borderRadius: 0,
  '& .MuiAlert-message': { flex: 1, maxHeight: '36vh', overflowWrap: 'anywhere' },
};

/** Says who else changed the record, what they changed, and what saving again will do. */
export function ConflictNotice({ conflict }: { conflict: VersionConflict }) {
  const { entries, conflicting } = conflict;
  const names = new Set(entries.map(({ actor }) => actor?.name ?? 'Roomledger'));

  return (
    // A long message scrolls, and has to be focusable for a keyboard to scroll it.
    <Alert severity="warning" sx={alert} slotProps={{ message: { tabIndex: 0 } }}>
      <AlertTitle>
        {formatList(names) || 'Someone else'} changed this while you were editing
      </AlertTitle>
      <Typography variant="body2">
        Nothing has been saved yet. Saving again applies only what you changed, and keeps their
        other changes.
      </Typography>
      {conflicting.length > 0 && (
        <Typography variant="body2" sx={{ fontWeight: 600 }}>
          You also changed {formatList(conflicting)}: yours will replace theirs.
        </Typography>
      )}
      {entries.map(({ id, summary, actor, at, changes }) => (
        <Box key={id} sx={{ mt: 1, typography: 'body2', color: 'text.primary' }}>
          {summary} by {actor?.name ?? 'Roomledger'}, {formatInstant(at)}
          {changes.length > 0 && <Changes changes={changes} />}
        </Box>
      ))}
    </Alert>
  );
}
