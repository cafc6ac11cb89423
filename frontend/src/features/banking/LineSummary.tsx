import { Box } from '@mui/material';
import { formatDay } from '../../../../common/calendar';
import type { BankLine } from '../../api/generated/types';
import { Amount } from '../../ui/Amount';
import { sunkenPanel } from '../../ui/styles';
import { TwoLines } from '../../ui/TwoLines';

/** Money in is marked by a sign as well as by its colour. */
export function SignedAmount({ dollars }: { dollars: number }) {
  return (
    <Box component="span" sx={{ whiteSpace: 'nowrap', color: dollars > 0 ? 'var(--green)' : null }}>
      {dollars > 0 && '+'}
      <Amount dollars={dollars} strong />
    </Box>
  );
}

const panel = {
  ...sunkenPanel,
  display: 'flex',
  justifyContent: 'space-between',
  gap: 2,
  overflowWrap: 'anywhere',
};

/** The line that a dialog is about. */
export function LineSummary({ line }: { line: BankLine }) {
  return (
    <Box sx={panel}>
      <div>
        <TwoLines below={`${formatDay(line.date)} · ${line.bank_account}`}>
          {line.description}
        </TwoLines>
      </div>
      <SignedAmount dollars={line.amount} />
    </Box>
  );
}
