import { Box, Button, Typography } from '@mui/material';
import { useId } from 'react';
import { partFor } from '../../../../common/bank-parts';
import { formatDay } from '../../../../common/calendar';
import { useJson } from '../../api/reads';
import type { BankCandidate } from '../../api/records';
import { joined } from '../../contacts/contact-text';
import { Subline } from '../../money/account-columns';
import { TwoLines } from '../../money/TwoLines';
import type { ShortcutProps } from './parts';

const entry = { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 2 };

/** What staff have entered already, so that the same money is not recorded twice. */
export function Candidates({ line, isPending, onMatch }: ShortcutProps) {
  const { data: candidates = [] } = useJson<BankCandidate[]>(`bank-lines/${line.id}/candidates`);
  const titleId = useId();
  if (candidates.length === 0) return null;

  return (
    <Box
      role="group"
      aria-labelledby={titleId}
      sx={{ display: 'grid', gap: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <div>
        <Typography id={titleId} variant="h3">
          Entered by Hand
        </Typography>
        <Subline>The same amount, and on no statement yet. Linking records nothing new.</Subline>
      </div>
      {candidates.map((one) => (
        <Box key={one.id} sx={entry}>
          <div>
            <TwoLines below={`${one.reference} · ${formatDay(one.date)}`}>
              {joined(' · ', one.name, one.place)}
            </TwoLines>
          </div>
          <Button
            variant="outlined"
            size="small"
            aria-label={`Link ${one.reference}`}
            disabled={isPending}
            onClick={() => onMatch([partFor(one)])}
          >
            Link
          </Button>
        </Box>
      ))}
    </Box>
  );
}
