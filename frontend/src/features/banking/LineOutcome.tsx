import HelpOutline from '@mui/icons-material/HelpOutlineOutlined';
import { Box, Typography } from '@mui/material';
import { formatDollars } from '../../../../common/money';
import type { BankLine } from '../../api/generated/types';
import { RecordLink } from '../../records/links/RecordLink';
import { TwoLines } from '../../ui/TwoLines';
import type { Decisions } from './decisions';
import { KeyButton, type KeyState } from './KeyCap';
import { DOUBT_NOTES, isOpen, isPartlyDecided, mayReconcile } from './line';
import { LineParts } from './LineParts';
import { offersFor } from './offers';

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

function noteOn(line: BankLine): string | null {
  if (line.status === 'ignored')
    return ['Ignored', line.ignored_because].filter(Boolean).join(': ');
  if (!isOpen(line)) return null;
  if (isPartlyDecided(line)) return `${formatDollars(line.unmatched)} is left to match`;
  return offersFor(line).length === 0 ? 'No suggestion' : null;
}

/** Shows what was decided for a line, and its suggestions and the reason for each. */
export function LineOutcome({ line, decisions, keys }: LineProps) {
  const note = noteOn(line);

  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <LineParts line={line} />
      {note && <Typography color="textSecondary">{note}</Typography>}
      {line.doubt && isOpen(line) && !isPartlyDecided(line) && (
        <Typography sx={doubtNote}>
          <HelpOutline fontSize="small" sx={{ color: 'var(--orange)' }} />
          <span>
            {line.doubt === 'repeat' && line.is_repeat_ignored
              ? 'An earlier line like it is ignored, so this is the one to keep'
              : DOUBT_NOTES[line.doubt]}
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
      {offersFor(line).map((offer) => (
        <Box key={offer.key} sx={entry}>
          <div>
            <TwoLines below={offer.reason}>
              <RecordLink page={offer.source.resource} id={offer.source.id}>
                {offer.title}
              </RecordLink>
              <div>{offer.effect}</div>
            </TwoLines>
          </div>
          {mayReconcile() && (
            <KeyButton
              variant={keys === 'idle' || offer.key !== 'A' ? 'outlined' : 'contained'}
              shortcut={offer.key}
              keys={keys}
              disabled={decisions.isBusy(line)}
              onClick={() => decisions.accept(line, offer)}
            >
              Accept
            </KeyButton>
          )}
        </Box>
      ))}
    </Box>
  );
}
