import type { Room, Tenant } from '../../../api/generated/types';
import { CheckList } from '../../../records/form/CheckList';
import { blockingNote } from '../rooms/blocking';
import { OccupancyBadge } from '../rooms/room-badges';
import { isOver } from '../tenancies/tenancy';
import { formatTenantDay } from './tenant-kind';

function effectOfAssigning({ tenancy }: Room) {
  if (!tenancy) return 'Holds the room from today, until its terms are entered';

  const joins = `Joins the tenancy of ${tenancy.tenant_name}`;
  if (tenancy.status === 'awaiting_terms') return `${joins}, which is awaiting its terms`;
  if (tenancy.status === 'upcoming') return `${joins}, from ${formatTenantDay(tenancy.start_date)}`;
  if (tenancy.rolling) return `${joins}, which is rolling`;
  return `${joins}, until ${formatTenantDay(tenancy.end_date)}`;
}

function unavailableReason(room: Room, theirs: Tenant['rooms']) {
  const own = theirs.find(({ id }) => id === room.tenancy?.id);
  if (own) {
    return isOver(own.stay_status)
      ? `Has left. To bring them back, change their dates in ${own.tenancy_id}`
      : 'Already assigned';
  }
  // A hold has no end date, so it would overlap the blocking tenancy whenever that starts.
  const blocking = !room.tenancy && room.blocking_tenancy;
  return blocking ? `${blockingNote(room)}, under ${blocking.tenancy_id}` : undefined;
}

/** `theirs` is the tenancies that the tenant is in already. */
export function RoomCheckList({ theirs = [] }: { theirs?: Tenant['rooms'] }) {
  function describe(room: Room) {
    const { property_name, property_code } = room.property;
    const refusal = unavailableReason(room, theirs);

    return {
      name: `${property_name} (${property_code}) · ${room.room_number}`,
      detail: `${room.room_id} · ${room.room_type} · ${refusal ?? effectOfAssigning(room)}`,
      badge: <OccupancyBadge occupancy={room.occupancy_status} />,
      disabled: refusal !== undefined,
    };
  }

  return <CheckList source="room_ids" resource="rooms" sortBy="room_id" describe={describe} />;
}
