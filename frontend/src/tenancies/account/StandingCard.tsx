import { Box, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDollars } from '../../../../common/money';
import type { Tenancy } from '../../api/records';
import { Figure, Figures } from '../../money/Figures';
import { asBalance, totalOf } from './balance';
import { useChain } from './chain';

const SIDES = { xs: 2, sm: 2.5 };
const footer = {
  px: SIDES,
  py: 1.5,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'var(--sunken)',
};

function balanceNote({ account_balance }: Tenancy, chain: Tenancy[]): string | undefined {
  if (chain.length > 1) return `${account_balance > 0 ? 'Owed on' : 'Of'} the whole account`;
  return account_balance > 0 ? 'Owed' : undefined;
}

function depositNote(tenancy: Tenancy, chain: Tenancy[]): string | undefined {
  const { id, deposit_held, security_deposit, deposit_refund_status } = tenancy;
  const holder = chain.find((other) => other.id !== id && other.deposit_held > 0);

  if (holder) return `${formatDollars(holder.deposit_held)} on ${holder.tenancy_id}`;
  if (deposit_refund_status) return deposit_refund_status;
  if (!security_deposit || deposit_held === security_deposit) return undefined;
  return `${formatDollars(security_deposit)} agreed`;
}

/** The money of a tenancy's whole account at a glance, over what can be done with it. */
export function StandingCard({ tenancy, children }: { tenancy: Tenancy; children?: ReactNode }) {
  const chain = useChain(tenancy);
  const reference = (
    <Box component="span" sx={{ userSelect: 'all' }}>
      {tenancy.payment_reference}
    </Box>
  );

  return (
    <Card component="section" aria-label="Account" sx={{ mb: 3 }}>
      <Figures>
        <Figure
          label="Balance"
          value={asBalance(tenancy.account_balance)}
          note={balanceNote(tenancy, chain)}
        />
        <Figure
          label="Deposit Held"
          value={formatDollars(totalOf(chain.length > 0 ? chain : [tenancy], 'deposit_held'))}
          note={depositNote(tenancy, chain)}
        />
        <Figure label="Payment Reference" value={reference} note="To quote with each transfer" />
      </Figures>
      {children && <Box sx={footer}>{children}</Box>}
    </Card>
  );
}
