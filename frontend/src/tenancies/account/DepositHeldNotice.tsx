import { Alert } from '@mui/material';
import { formatDollars } from '../../../../common/money';
import type { Tenancy } from '../../api/records';
import { totalOf } from './balance';
import { useChain } from './chain';

/** Before a write-off, since a settlement does not set the deposit against what was written off. */
export function DepositHeldNotice({ tenancy }: { tenancy: Tenancy }) {
  const chain = useChain(tenancy);
  const held = totalOf(chain.length > 0 ? chain : [tenancy], 'deposit_held');
  if (held === 0) return null;

  return (
    <Alert severity="warning">
      A deposit of {formatDollars(held)} is held. To pay this debt from it, settle the deposit
      first.
    </Alert>
  );
}
