import { TENANCY_STATUSES } from '../../../../../common/options';
import type { Tenancy } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';

/** A tenancy with its renewals and room changes, oldest first. Empty if it has none. */
export function useChain({ payment_reference, renews_id, renewed_as_id }: Tenancy): Tenancy[] {
  const enabled = Boolean(renews_id ?? renewed_as_id);
  const { data = [] } = useAllRecords(
    'tenancies',
    { payment_reference },
    { sortBy: 'start_date', enabled },
  );
  return enabled ? data : [];
}

const NOT_CANCELLED = TENANCY_STATUSES.filter((status) => status !== 'cancelled');

/** A room's tenancies that were not cancelled, latest first. Without a room, no request is sent. */
export function useTenanciesOfRoom(roomId: string | null | undefined) {
  return useAllRecords(
    'tenancies',
    { room_id: roomId, status: NOT_CANCELLED },
    { sortBy: 'start_date', order: 'DESC', enabled: Boolean(roomId) },
  );
}
