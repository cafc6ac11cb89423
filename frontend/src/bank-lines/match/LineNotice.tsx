import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { useJson } from '../../api/reads';
import type { BankLine } from '../../api/records';
import { DOUBT_NOTES, effectOf, offersOn } from '../line';
import type { MatchValues } from './parts';

/** What to know before matching: that a colleague was quicker, or that the money may not be new. */
export function LineNotice({ line }: { line: BankLine }) {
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
    line.doubt && DOUBT_NOTES[line.doubt],
    rival && `Suggested instead: ${effectOf(rival.option, line)}`,
  ].filter(Boolean);
  if (mode !== 'record' || notes.length === 0) return null;
  return <Alert severity="warning">{notes.join('. ')}.</Alert>;
}
