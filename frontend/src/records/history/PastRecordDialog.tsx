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
import type { Change, HistoryEntry } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { Fact, Facts } from '../../ui/cards/Facts';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { formatInstant } from '../../ui/format';
import { LoadFailure } from '../LoadFailure';
import { apiPathOf } from '../registry/registry';
import { showValue } from './Changes';

interface PastValue extends Pick<Change, 'field' | 'label' | 'kind' | 'is_option'> {
  past: Change['after'];
  latest: Change['after'];
}

/**
 * Returns each field that has ever had a value, with its value after the given entry and its value
 * now.
 */
function pastValues(history: HistoryEntry[], { record, version }: HistoryEntry): PastValue[] {
  const values = new Map<string, PastValue>();

  for (const entry of history.filter((other) => other.record.id === record.id)) {
    for (const { field, label, kind, is_option, after } of entry.changes) {
      const past = entry.version <= version ? after : (values.get(field)?.past ?? null);
      values.set(field, { field, label, kind, is_option, past, latest: after });
    }
  }
  return [...values.values()].filter(({ past, latest }) => past !== null || latest !== null);
}

interface PastRecordDialogProps {
  entry: HistoryEntry;
  formatDate?: (day: string) => string;
}

const LONG_TEXT_LENGTH = 24;

function PastFact({ value, formatDate }: { value: PastValue; formatDate: typeof formatDay }) {
  const { label, past, latest } = value;
  const text = showValue(value, past, formatDate) ?? '';

  return (
    <Fact
      label={label}
      double={text.length > LONG_TEXT_LENGTH}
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

/**
 * Shows a record as it was after one event. It is built from the history, so it works for every
 * type.
 */
export function PastRecordDialog(props: PastRecordDialogProps) {
  const { entry, formatDate = formatDay } = props;
  const closeDialog = useCloseDialog();
  const { record, at, version } = entry;
  const { data, error, refetch } = useJson<HistoryEntry[]>(`${apiPathOf(record)}/history`);

  return (
    <Dialog open maxWidth="md" fullWidth onClose={closeDialog}>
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
        <Button variant="outlined" color="inherit" onClick={closeDialog}>
          Close
        </Button>
      </DialogActions>
    </Dialog>
  );
}
