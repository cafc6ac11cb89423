import { Box } from '@mui/material';
import { termName } from '../../../../../common/terms';
import { Amount } from '../../../ui/Amount';
import { Badge, type Tone } from '../../../ui/Badge';

const TONES: Record<string, Tone> = {
  open: 'brand',
  overdue: 'red',
  paid: 'green',
  overpaid: 'orange',
  settled: 'green',
  posted: 'green',
  matched: 'green',
  categorised: 'green',
  transferred: 'green',
  suggested: 'brand',
  unmatched: 'yellow',
  pending: 'yellow',
  held: 'yellow',
  awaiting_approval: 'yellow',
  approved: 'brand',
  credited: 'slate',
  written_off: 'orange',
  returned: 'orange',
};

/** The status of an invoice, a bill, a commission or any other posting. */
export function MoneyBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? 'grey'}>{termName(status)}</Badge>;
}

/** The right side of a row on a phone. */
export function AmountWithStatus({ dollars, status }: { dollars: number; status: string }) {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
      <Amount dollars={dollars} strong isVoid={status === 'void'} />
      <MoneyBadge status={status} />
    </Box>
  );
}

/** A posting's amount, which is struck through once the posting is void. */
export const amountCell = ({ amount, status }: { amount: number; status: string }) => (
  <Amount dollars={amount} isVoid={status === 'void'} />
);
