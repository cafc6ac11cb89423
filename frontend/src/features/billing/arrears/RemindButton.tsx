import { Alert, AlertTitle, Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Arrears } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { RecordLink } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { SendButton } from '../../messaging/SendButton';
import { Warning, type WarningProps } from '../../messaging/sending/Warning';
import { tenantNameOf } from '../shared/account-columns';

/** The server's warning names one bank line that may be the payment. This describes them all. */
function ReminderWarning({ tenancyId, text }: WarningProps & { tenancyId: string }) {
  const { data: lines = [] } = useAllRecords(
    'bank-lines',
    { suggested_for: tenancyId },
    { sortBy: 'date', order: 'DESC', enabled: mayAccess('bank-lines', 'list') },
  );

  if (lines.length === 0) return <Warning text={text} />;

  return (
    <>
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
      {!text?.startsWith('Bank line') && <Warning text={text} />}
    </>
  );
}

/** The reminder covers the tenancy's renewals too, since one payment reference settles them all. */
export function RemindButton({ arrears }: { arrears: Arrears }) {
  const title = `Remind ${tenantNameOf(arrears)}`;
  const warn = (text: WarningProps['text']) => (
    <ReminderWarning tenancyId={arrears.tenancy_id} text={text} />
  );

  return (
    <SendButton
      kind="reminder"
      ids={[arrears.tenancy_id]}
      dialog={{ title, warn, channel: 'whatsapp' }}
      size="small"
      color="primary"
      startIcon={null}
      aria-label={title}
    >
      Remind
    </SendButton>
  );
}
