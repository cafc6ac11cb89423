import History from '@mui/icons-material/HistoryOutlined';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Skeleton,
  Typography,
} from '@mui/material';
import { formatDay } from '../../../../common/calendar';
import { useJson } from '../../api/reads';
import type { HistoryEntry } from '../../api/records';
import { showValue } from '../detail/Changes';
import { Fact, Facts } from '../detail/Facts';
import { formatInstant } from '../format';
import { LoadFailure } from '../LoadFailure';
import { apiPathOf } from './api-path';
import { type PastValue, pastValues } from './past-values';

interface PastRecordDialogProps {
  entry: HistoryEntry;
  formatDate?: (day: string) => string;
  onClose: () => void;
}

const LONG_TEXT = 24;

function PastFact({ value, formatDate }: { value: PastValue; formatDate: typeof formatDay }) {
  const { label, past, latest } = value;
  const text = showValue(value, past, formatDate) ?? '';

  return (
    <Fact
      label={label}
      double={text.length > LONG_TEXT}
      value={
        <>
          {text}
          {past !== latest && (
            <Typography variant="body2" color="primary">
              Now: {showValue(value, latest, formatDate)}
            </Typography>
          )}
        </>
      }
    />
  );
}

/** A record as one event left it. It needs only the history, so it serves every type of record. */
export function PastRecordDialog(props: PastRecordDialogProps) {
  const { entry, formatDate = formatDay, onClose } = props;
  const { record, at, version } = entry;
  const { data, error, refetch } = useJson<HistoryEntry[]>(`${apiPathOf(record)}/history`);

  return (
    <Dialog open maxWidth="md" fullWidth onClose={onClose}>
      <DialogTitle sx={{ overflowWrap: 'anywhere' }}>{record.display_id} as It Was</DialogTitle>
      <DialogContent tabIndex={0} sx={{ overflowWrap: 'anywhere' }}>
        <Alert severity="warning" icon={<History fontSize="inherit" />} sx={{ mb: 2.5 }}>
          <strong>A past version, read only.</strong> This is version {version}, as it was on{' '}
          {formatInstant(at, formatDate)}.
        </Alert>
        {!data && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
        <Facts>
          {pastValues(data ?? [], entry).map((value) => (
            <PastFact key={value.field} value={value} formatDate={formatDate} />
          ))}
        </Facts>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="inherit" onClick={onClose}>
          Close
        </Button>
      </DialogActions>
    </Dialog>
  );
}
