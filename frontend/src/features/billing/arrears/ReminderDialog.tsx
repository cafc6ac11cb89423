import { Alert, AlertTitle, Box } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Arrears, Settings } from '../../../api/generated/types';
import { useAllRecords, useJson } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { RecordLink } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { MessageDialog } from '../../../ui/dialogs/MessageDialog';
import { whatsAppNumber } from '../../../ui/whatsapp';
import { useOpenDebts } from '../receipts/open-debts';
import { tenantNameOf } from '../shared/account-columns';
import { reminderText } from './reminder';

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
export function ReminderDialog({ arrears }: { arrears: Arrears }) {
  const debts = useOpenDebts(arrears.tenancy_id);
  const settings = useJson<Settings>('settings');

  const { tenant } = arrears.tenancy;
  const number = tenant && whatsAppNumber(tenant.personal_phone_code, tenant.personal_phone);
  const error = debts.error ?? settings.error;
  const drafted =
    debts.data &&
    settings.data &&
    reminderText(arrears, debts.data, settings.data, dayInSingapore());

  return (
    <MessageDialog
      title={`Remind ${tenantNameOf(arrears)}`}
      noun="Reminder"
      number={number}
      drafted={drafted}
      notice={
        <>
          {error && <Alert severity="error">{messageOf(error)}</Alert>}
          {mayAccess('bank-lines', 'list') && (
            <UnmatchedLinesNotice tenancyId={arrears.tenancy_id} />
          )}
        </>
      }
    >
      {settings.data && !settings.data.paynow_proxy && (
        <Alert severity="info">
          An administrator can add your PayNow number or UEN in Settings, to have it included.
        </Alert>
      )}
    </MessageDialog>
  );
}
