import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { HandBack, HandBackPreview } from '../../../api/generated/types';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';

type Line = [label: string, dollars: number];

/** The calculation from the deposit to what is due, for both the preview and the hand-back's page. */
export function HandBackBreakdown({ figures }: { figures: HandBack | HandBackPreview }) {
  const { lodged, deductions, due_to_us, to_pay, deposit_cancelled } = figures;
  const lines: Line[] = [
    ['Deposit lodged', lodged],
    ...deductions.map(({ description, amount }): Line => [description, -amount]),
    to_pay > 0 ? ['You owe the landlord', to_pay] : ['Due to you', due_to_us],
  ];

  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <Totals lines={lines} />
      {deposit_cancelled > 0 && (
        <SecondaryText>
          {formatDollars(deposit_cancelled)} of the deposit was never paid, and is cancelled.
        </SecondaryText>
      )}
    </Box>
  );
}
