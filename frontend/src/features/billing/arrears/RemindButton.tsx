import { Alert, AlertTitle, Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Arrears } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { RecordLink } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { SendButton } from '../../messaging/SendButton';
import { tenantNameOf } from '../shared/account-columns';

/** Warns of unmatched bank lines that may be payments to this account. */
function UnmatchedLinesNotice({ tenancyId }: { tenancyId: string }) {
  const { data: lines = [], error } = useAllRecords(
    'bank-lines',
    { suggested_for: tenancyId },
    { sortBy: 'date', order: 'DESC' },
  );

  if (error) {
    return <Alert severity="error">The bank lines could not be checked. {messageOf(error)}</Alert>;
  }
  if (lines.length === 0) return null;

  return (
    <Alert severity="warning">
      <AlertTitle>This tenant may have paid already</AlertTitle>
      Before you send this, check what is waiting in Reconciliation:
      <Box component="ul" sx={{ m: 0, mt: 0.5, pl: 2.5, overflowWrap: 'anywhere' }}>
        {lines.map(({ id, unmatched, date, description }) => (
          <li key={id}>
            <RecordLink page="bank-lines" id={id}>
              {formatDollars(unmatched)} on {formatDay(date)}
            </RecordLink>
            , {description}
          </li>
        ))}
      </Box>
    </Alert>
  );
}

/** The reminder covers the tenancy's renewals too, since one payment reference settles them all. */
export function RemindButton({ arrears }: { arrears: Arrears }) {
  const title = `Remind ${tenantNameOf(arrears)}`;
  const notice = mayAccess('bank-lines', 'list') && (
    <UnmatchedLinesNotice tenancyId={arrears.tenancy_id} />
  );

  return (
    <SendButton
      kind="reminder"
      ids={[arrears.tenancy_id]}
      dialog={{ title, notice, channel: 'whatsapp' }}
      size="small"
      color="primary"
      startIcon={null}
      aria-label={title}
    >
      Remind
    </SendButton>
  );
}
