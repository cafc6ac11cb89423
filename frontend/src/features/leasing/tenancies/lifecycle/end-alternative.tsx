import { lazy } from 'react';
import type { Tenancy } from '../../../../api/generated/types';
import type { Alternative } from '../../../../records/detail/DeleteButton';
import { useOpenDialog } from '../../../../ui/dialogs/DialogHost';
import { canMoveOut, hasTerms } from '../tenancy';

const CancelDialog = lazy(() => import('./CancelDialog'));
const MoveOutDialog = lazy(() => import('./MoveOutDialog'));

/** Offers to end a tenancy whose money prevents it, or its room, from being deleted. */
export function useEndAlternative(tenancy: Tenancy | undefined): Alternative | undefined {
  const openDialog = useOpenDialog();
  if (!tenancy || tenancy.status === 'ended' || !canMoveOut(tenancy)) return undefined;

  return tenancy.status === 'active' && hasTerms(tenancy)
    ? { label: 'End Tenancy', onChoose: () => openDialog(<MoveOutDialog tenancy={tenancy} />) }
    : { label: 'Cancel Tenancy', onChoose: () => openDialog(<CancelDialog tenancy={tenancy} />) };
}
