import { lazy } from 'react';
import type { Tenancy } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';

const BillNowDialog = lazy(() => import('./BillNowDialog'));

export function BillNowButton({ tenancy }: { tenancy: Tenancy }) {
  return (
    <ActionButton
      action="create"
      resource="rent-runs"
      variant="text"
      size="small"
      startIcon={null}
      dialog={<BillNowDialog tenancy={tenancy} />}
    >
      Bill Now
    </ActionButton>
  );
}
