import { Alert } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { totalOf } from '../../../ui/money';
import { useChain } from '../../leasing/tenancies/tenancy-queries';

/** Warns before a write-off, because a settlement does not apply the deposit to written-off debt. */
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
