import { Alert, Button } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { partsAccepting } from '../../../../common/bank-parts';
import { useJson } from '../../api/reads';
import type { BankLine } from '../../api/records';
import { DOUBT_NOTES, effectOf, offersOn } from '../line';
import type { MatchValues, ShortcutProps } from './parts';

/** What to know before matching: that a colleague was quicker, or that the money may not be new. */
export function LineNotice({ line, isPending, onMatch }: ShortcutProps) {
  const { data: now = line } = useJson<BankLine>(`bank-lines/${line.id}`);
  const mode = useWatch<MatchValues, 'mode'>({ name: 'mode' });

  if (now.version > line.version) {
    return (
      <Alert severity="warning">
        Someone else has changed this line since you opened it. Cancel to see how it stands.
      </Alert>
    );
  }

  const rival = offersOn(line).find(({ option }) => option.action !== 'record');
  const notes = [
    mode === 'record' && line.doubt && DOUBT_NOTES[line.doubt],
    rival && `Suggested: ${effectOf(rival.option, line)}`,
  ].filter(Boolean);
  if (notes.length === 0) return null;

  const accept = rival && (
    <Button
      size="small"
      disabled={isPending}
      onClick={() => onMatch(partsAccepting(rival.suggestion, rival.option))}
    >
      Accept
    </Button>
  );
  return (
    <Alert severity={mode === 'record' ? 'warning' : 'info'} action={accept}>
      {notes.join('. ')}.
    </Alert>
  );
}
