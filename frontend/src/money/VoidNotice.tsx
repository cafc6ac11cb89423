import { Alert } from '@mui/material';
import { formatDay } from '../../../common/calendar';

interface VoidNoticeProps {
  record: { voided_on: string | null; void_reason: string | null; is_returned?: boolean };
}

/** Says when and why a record was voided or returned, if it was. */
export function VoidNotice({ record }: VoidNoticeProps) {
  if (!record.voided_on) return null;
  const day = formatDay(record.voided_on);

  return (
    <Alert severity="warning" role="note" sx={{ overflowWrap: 'anywhere' }}>
      {record.is_returned
        ? `${record.void_reason} on ${day}`
        : `Voided on ${day}: ${record.void_reason}`}
    </Alert>
  );
}
