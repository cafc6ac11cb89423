import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { SettlementFigures } from '../../../api/generated/types';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';

type Line = [label: string, dollars: number];

function linesOf(figures: SettlementFigures): Line[] {
  const { deposit_held, balance, deductions, refund, still_owed } = figures;
  const balanceLines: Line[] =
    balance === 0 ? [] : [[balance > 0 ? 'Arrears' : 'Credit', -balance]];

  return [
    ['Deposit held', deposit_held],
    ...balanceLines,
    ...deductions.map(({ description, amount }): Line => [description, -amount]),
    still_owed > 0 ? ['Still owed', still_owed] : ['Refund', refund],
  ];
}

/** The calculation from the deposit to the refund, for both the preview and the settlement's page. */
export function SettlementBreakdown({ figures }: { figures: SettlementFigures }) {
  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <Totals lines={linesOf(figures)} />
      {figures.deposit_cancelled > 0 && (
        <SecondaryText>
          {formatDollars(figures.deposit_cancelled)} of the deposit was never paid, and is
          cancelled.
        </SecondaryText>
      )}
    </Box>
  );
}
