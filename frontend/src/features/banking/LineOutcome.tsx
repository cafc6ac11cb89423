import HelpOutline from '@mui/icons-material/HelpOutlineOutlined';
import { Box, Typography } from '@mui/material';
import { formatDollars } from '../../../../common/money';
import type { BankLine } from '../../api/generated/types';
import { RecordLink } from '../../records/links/RecordLink';
import { Badge } from '../../ui/Badge';
import { TwoLines } from '../../ui/TwoLines';
import type { Decisions } from './decisions';
import { KeyButton, type KeyState } from './KeyCap';
import {
  describeCharge,
  describeOwed,
  describeReason,
  DOUBT_NOTES,
  effectOf,
  isOpen,
  type Match,
  mayReconcile,
  suggestedActions,
} from './line';

export interface LineProps {
  line: BankLine;
  decisions: Decisions;
  keys: KeyState;
}

const entry = { display: 'flex', alignItems: 'start', justifyContent: 'space-between', gap: 1.5 };

const doubtNote = {
  display: 'flex',
  gap: 0.75,
  fontWeight: 600,
  '& a': { textDecoration: 'underline' },
};

function Matched({ match, line }: { match: Match; line: BankLine }) {
  const isPart = match.amount !== Math.abs(line.amount);
  const charge = match.bank_charge !== 0 && describeCharge(match.bank_charge);
  const details = [isPart && formatDollars(match.amount), match.name, match.place, charge];

  return (
    <Box sx={{ '& a': { textDecoration: 'underline' } }}>
      <TwoLines below={details.filter(Boolean).join(' · ')}>
        <RecordLink page={match.resource} id={match.id}>
          {match.reference}
        </RecordLink>{' '}
        {match.is_return && <Badge tone="orange">Returned by the bank</Badge>}
        {!match.is_made && !match.is_return && (
          <Badge tone="outlined">Entered by hand, and linked</Badge>
        )}
      </TwoLines>
    </Box>
  );
}

function noteOn(line: BankLine): string | null {
  if (line.status === 'ignored')
    return ['Ignored', line.ignored_because].filter(Boolean).join(': ');
  if (!isOpen(line)) return null;
  if (line.matches.length > 0) return `${formatDollars(line.unmatched)} is left to match`;
  return line.suggestions.length === 0 ? 'No suggestion' : null;
}

/** Shows a line's matches, or else its suggestions and the reason for each. */
export function LineOutcome({ line, decisions, keys }: LineProps) {
  const note = noteOn(line);

  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      {line.matches.map((match) => (
        <Matched key={match.id} match={match} line={line} />
      ))}
      {note && <Typography color="textSecondary">{note}</Typography>}
      {line.doubt && isOpen(line) && line.matches.length === 0 && (
        <Typography sx={doubtNote}>
          <HelpOutline fontSize="small" sx={{ color: 'var(--orange)' }} />
          <span>
            {DOUBT_NOTES[line.doubt]}
            {line.may_repeat && (
              <>
                . Compare with{' '}
                <RecordLink page="bank-lines" id={line.may_repeat}>
                  {line.may_repeat}
                </RecordLink>
              </>
            )}
          </span>
        </Typography>
      )}
      {suggestedActions(line).map(({ suggestion, option, key }, index) => (
        <Box key={key} sx={entry}>
          <div>
            <TwoLines below={`${describeReason(suggestion)} · ${describeOwed(suggestion)}`}>
              <RecordLink page={suggestion.resource} id={suggestion.id}>
                {suggestion.name ?? suggestion.reference} · {suggestion.place}
              </RecordLink>
              <div>{effectOf(option, line)}</div>
            </TwoLines>
          </div>
          {mayReconcile() && (
            <KeyButton
              variant={keys === 'idle' || index > 0 || line.may_repeat ? 'outlined' : 'contained'}
              shortcut={key}
              keys={keys}
              disabled={decisions.isBusy(line)}
              onClick={() => decisions.accept(line, { suggestion, option, key })}
            >
              Accept
            </KeyButton>
          )}
        </Box>
      ))}
    </Box>
  );
}
