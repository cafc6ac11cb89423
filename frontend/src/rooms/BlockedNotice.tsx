import { Alert, AlertTitle } from '@mui/material';
import { formatPeriod } from '../../../common/calendar';
import type { Room } from '../api/records';
import { ActionButton } from '../shared/ActionButton';
import { RecordLink } from '../shared/RecordLink';
import { blockingNote, isBlockedToday } from './blocking';

/** Names the tenancy of the Whole Unit that covers a room, or of a room within a Whole Unit. */
export function BlockedNotice({ room, onLet }: { room: Room; onLet: () => void }) {
  const tenancy = room.blocking_tenancy;
  if (!tenancy) return null;

  return (
    <Alert severity="info" sx={{ borderRadius: 1.5, overflowWrap: 'anywhere' }}>
      <AlertTitle>This home is {blockingNote(room).toLowerCase()}</AlertTitle>
      <RecordLink page="tenancies" id={tenancy.id}>
        {tenancy.tenancy_id}
      </RecordLink>
      {` · ${tenancy.tenant_name} · ${formatPeriod(tenancy)}`}
      {isBlockedToday(room) && (
        <ActionButton
          action="create"
          resource="tenancies"
          variant="outlined"
          color="inherit"
          size="small"
          onClick={onLet}
          sx={{ display: 'flex', mt: 1.5 }}
        >
          Book for Later
        </ActionButton>
      )}
    </Alert>
  );
}
