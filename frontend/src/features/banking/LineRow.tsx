import { Box } from '@mui/material';
import type { Ref } from 'react';
import { formatDay } from '../../../../common/calendar';
import type { BankLine } from '../../api/generated/types';
import { RecordLink } from '../../records/links/RecordLink';
import { DotSeparated } from '../../ui/DotSeparated';
import { TOP_BAR_HEIGHT } from '../../ui/sizes';
import { RowCheckbox, type Selection } from '../../ui/table/selection';
import { TwoLines } from '../../ui/TwoLines';
import type { Decisions } from './decisions';
import { LineActions } from './LineActions';
import { LineOutcome } from './LineOutcome';
import { SignedAmount } from './LineSummary';

interface LineRowProps {
  line: BankLine;
  selection: Selection<BankLine>;
  decisions: Decisions;
  isChosen: boolean;
  onChoose: () => void;
  ref?: Ref<HTMLLIElement>;
}

const row = {
  display: 'grid',
  gridTemplateColumns: {
    xs: 'minmax(0, 1fr) auto',
    lg: 'minmax(0, 1fr) 110px minmax(0, 1.4fr) 270px',
  },
  alignItems: 'start',
  gap: { xs: '8px 16px', lg: '24px' },
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  overflowWrap: 'anywhere',
  // Keeps the row clear of the top bar and the shortcut bar, and shows part of the next row.
  scrollMargin: `${TOP_BAR_HEIGHT + 24}px 0 120px`,
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '&:focus-visible': { outlineOffset: -2 },
  '&[aria-current=true]': { bgcolor: 'var(--brandSoft)', boxShadow: 'inset 3px 0 var(--brand)' },
};

const ownRow = { gridColumn: { xs: '1 / -1', lg: 'auto' } };

const actions = {
  ...ownRow,
  display: { xs: 'flex', lg: 'grid' },
  flexWrap: 'wrap',
  gridTemplateRows: 'auto auto',
  gridAutoFlow: 'column',
  justifyContent: { lg: 'end' },
  columnGap: { xs: 1, sm: 0.5 },
  mx: '-5px',
  '&:empty': { display: 'none' },
};

export function LineRow({ line, selection, decisions, isChosen, onChoose, ref }: LineRowProps) {
  const parts = { line, decisions, keys: isChosen ? 'live' : 'idle' } as const;
  const number = (
    <Box component="span" sx={{ '& a': { textDecoration: 'underline' } }}>
      <RecordLink page="bank-lines" id={line.id}>
        {line.line_number}
      </RecordLink>
    </Box>
  );
  const origin = <DotSeparated parts={[formatDay(line.date), line.bank_account, number]} />;

  return (
    <Box
      component="li"
      ref={ref}
      tabIndex={isChosen ? 0 : -1}
      aria-current={isChosen}
      aria-busy={decisions.isBusy(line)}
      onFocus={isChosen ? undefined : onChoose}
      sx={[row, decisions.isBusy(line) && { opacity: 0.5 }]}
    >
      <Box sx={{ display: 'flex', alignItems: 'flex-start' }}>
        <Box sx={{ mt: -1, ml: -1.25, mr: 0.5 }}>
          <RowCheckbox selection={selection} row={line} />
        </Box>
        <div>
          <TwoLines below={origin}>{line.description}</TwoLines>
        </div>
      </Box>
      <Box sx={{ textAlign: 'right' }}>
        <SignedAmount dollars={line.amount} />
      </Box>
      <Box sx={ownRow}>
        <LineOutcome {...parts} />
      </Box>
      <Box sx={actions}>
        <LineActions {...parts} />
      </Box>
    </Box>
  );
}
