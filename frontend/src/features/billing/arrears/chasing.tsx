import { Box, Button } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import type { MessageStatus } from '../../../../../common/messages';
import type { Arrears } from '../../../api/generated/types';
import { RecordLink } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { TwoLines } from '../../../ui/TwoLines';
import { tenantNameOf } from '../shared/account-columns';
import { PromiseDialog } from './PromiseDialog';

const OUTCOMES: Record<MessageStatus, string> = {
  sent: 'Emailed',
  opened: 'Opened in WhatsApp',
  queued: 'Email queued',
  failed: 'Email failed',
  cancelled: 'Email cancelled',
};

export const describeLastChased = ({ last_reminder: last }: Arrears) =>
  last && `${OUTCOMES[last.status]} ${formatDay(last.date)}`;

export function lastChased({ last_reminder: last }: Arrears) {
  if (!last) return null;

  const color = last.status === 'failed' ? 'error.main' : undefined;
  return (
    <TwoLines below={<Box sx={{ color }}>{OUTCOMES[last.status]}</Box>}>
      <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
        <RecordLink page="messages" id={last.id}>
          {formatDay(last.date)}
        </RecordLink>
      </Box>
    </TwoLines>
  );
}

/** Says what the tenant has promised, and opens the promise for those who may change it. */
export function PromiseButton({ arrears }: { arrears: Arrears }) {
  const openDialog = useOpenDialog();
  const { promised_date: day, tenancy_id } = arrears;
  const isMissed = day !== null && day < dayInSingapore();
  const promised = day && `${isMissed ? 'Missed' : 'By'} ${formatDay(day)}`;
  if (!mayAccess('payment-promises', 'edit')) return promised;

  const name = tenantNameOf(arrears);
  const label = promised ?? 'Note Promise';
  return (
    <Button
      size="small"
      color={isMissed ? 'error' : 'primary'}
      aria-label={`${label}: ${name}`}
      onClick={() => openDialog(<PromiseDialog tenancyId={tenancy_id} name={name} />)}
      sx={{
        ml: '-5px',
        px: '5px',
        whiteSpace: 'nowrap',
        color: day ? undefined : 'text.secondary',
      }}
    >
      {label}
    </Button>
  );
}
