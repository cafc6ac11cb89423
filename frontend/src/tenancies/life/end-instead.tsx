import { Suspense, useState } from 'react';
import type { Tenancy } from '../../api/records';
import type { Alternative } from '../../shared/detail/DeletionRefused';
import { DialogOfAction } from './dialogs';
import { type Action, canMoveOut } from './stage';

/** Offers to end a tenancy whose money keeps it, or its room, from being deleted. */
export function useEndInstead(tenancy: Tenancy | undefined) {
  const [ending, setEnding] = useState<{ action: Action; tenancy: Tenancy } | null>(null);
  const canEnd = tenancy && tenancy.status !== 'ended' && canMoveOut(tenancy);
  const hasBegun = tenancy?.status === 'active';

  const offer: Alternative | undefined = canEnd
    ? {
        label: hasBegun ? 'End Tenancy' : 'Cancel Tenancy',
        onChoose: () => setEnding({ action: hasBegun ? 'moveOut' : 'cancel', tenancy }),
      }
    : undefined;
  const dialog = (
    <Suspense>{ending && <DialogOfAction {...ending} onClose={() => setEnding(null)} />}</Suspense>
  );
  return { offer, dialog };
}
