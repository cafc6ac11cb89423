import { Box, Card } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import type { RecordProps } from '../../../records/registry/definitions';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { formatBalance, totalOf } from '../../../ui/money';
import { useChain } from '../../leasing/tenancies/tenancy-queries';
import { NextStep } from './NextStep';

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

/** The balance and deposit of a tenancy's whole account, with the tenancy's actions beneath. */
export default function AccountSummaryCard({ record: tenancy }: RecordProps<'tenancies'>) {
  const chain = useChain(tenancy);
  const reference = (
    <Box component="span" sx={{ userSelect: 'all' }}>
      {tenancy.payment_reference}
    </Box>
  );

  return (
    <Card component="section" aria-label="Account" sx={{ mb: 3 }}>
      <KeyFigures>
        <KeyFigure
          label="Balance"
          value={formatBalance(tenancy.account_balance)}
          note={balanceNote(tenancy, chain)}
        />
        <KeyFigure
          label="Deposit Held"
          value={formatDollars(totalOf(chain.length > 0 ? chain : [tenancy], 'deposit_held'))}
          note={depositNote(tenancy, chain)}
        />
        <KeyFigure label="Payment Reference" value={reference} note="To quote with each transfer" />
      </KeyFigures>
      {(tenancy.status !== 'awaiting_terms' || tenancy.money_posted) && (
        <Box sx={footer}>
          <NextStep tenancy={tenancy} />
        </Box>
      )}
    </Card>
  );
}
