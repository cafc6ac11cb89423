import { useGetList } from 'react-admin';
import { TENANCY_STATUSES } from '../../../common/options';
import type { Tenancy } from '../api/records';
import { ALL_ROWS } from '../shared/list/all-rows';

const STAYS = TENANCY_STATUSES.filter((status) => status !== 'cancelled');

/** Those that were not cancelled, the latest first. Nothing is read until there is a room. */
export function useTenanciesOfRoom(roomId: string | null | undefined) {
  return useGetList<Tenancy>(
    'tenancies',
    {
      filter: { room_id: roomId, status: STAYS },
      sort: { field: 'start_date', order: 'DESC' },
      pagination: ALL_ROWS,
    },
    { enabled: Boolean(roomId) },
  );
}
