import { Box } from '@mui/material';
import type { Room } from '../api/records';
import { TwoLines } from '../money/TwoLines';
import { pathTo } from '../paths';
import { ActionButton } from '../shared/ActionButton';
import { asDay } from '../shared/format';
import type { Column, TableLayout } from '../shared/list/table';
import { isBlockedToday, occupancyNote } from './blocking';
import { ConditionBadge } from './ConditionBadge';
import { OccupancyBadge } from './OccupancyBadge';

const linkTo = (room: Room) => pathTo('rooms', room.id);

const badgeOf = (room: Room) => <OccupancyBadge occupancy={room.occupancy_status} />;

const COLUMNS = {
  id: { label: 'ID', sortBy: 'room_id', nowrap: true, render: (room) => room.room_id },
  property: {
    label: 'Property Name',
    sortBy: 'property_name',
    render: (room) => room.property.property_name,
  },
  number: {
    label: 'Room Number',
    sortBy: 'room_number',
    primary: true,
    render: (room) => room.room_number,
  },
  type: { label: 'Room Type', sortBy: 'room_type', render: (room) => room.room_type },
  tenantType: {
    label: 'Tenant Type',
    sortBy: 'tenant_type',
    render: (room) => room.tenancy?.tenant_type,
  },
  tenant: {
    label: 'Tenant Name',
    sortBy: 'tenant_name',
    render: (room) => room.tenancy?.tenant_name,
  },
  start: {
    label: 'Start Date',
    sortBy: 'start_date',
    nowrap: true,
    render: (room) => asDay(room.tenancy?.start_date),
  },
  end: {
    label: 'End Date',
    sortBy: 'end_date',
    nowrap: true,
    render: (room) => asDay(room.tenancy?.end_date),
  },
  status: {
    label: 'Status',
    sortBy: 'room_condition',
    render: (room) => <ConditionBadge condition={room.room_condition} />,
  },
  occupancy: {
    label: 'Occupancy',
    sortBy: 'occupancy_status',
    nowrap: true,
    render: (room) => <TwoLines below={occupancyNote(room)}>{badgeOf(room)}</TwoLines>,
  },
} satisfies Record<string, Column<Room>>;

const { id, number, type, tenant, status, occupancy } = COLUMNS;

/** Every room, with a button that lets it unless another tenancy covers it today. */
export function roomTable(onLet: (room: Room) => void): TableLayout<Room> {
  const letButton = (room: Room) =>
    isBlockedToday(room) ? null : (
      <ActionButton
        action="create"
        resource="tenancies"
        variant="text"
        size="small"
        startIcon={null}
        aria-label={`Let Room ${room.room_number} of ${room.property.property_name}`}
        onClick={() => onLet(room)}
        sx={{ my: -0.5 }}
      >
        Let Room
      </ActionButton>
    );

  return {
    linkTo,
    columns: [...Object.values(COLUMNS), { label: 'Action', align: 'right', render: letButton }],
    summary: (room) => ({
      title: `${room.room_number} · ${room.property.property_name}`,
      details: [
        room.room_id,
        room.room_type,
        room.room_condition,
        tenant.render(room) ?? null,
        occupancyNote(room),
      ],
      aside: (
        <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1 }}>
          {badgeOf(room)}
          {letButton(room)}
        </Box>
      ),
    }),
  };
}

/** The rooms of one property, on its own page. */
export const PROPERTY_ROOMS_TABLE: TableLayout<Room> = {
  linkTo,
  columns: [id, number, type, tenant, status, occupancy],
  summary: (room) => ({
    title: room.room_number,
    details: [room.room_id, room.room_condition, tenant.render(room) ?? null, occupancyNote(room)],
    aside: badgeOf(room),
  }),
};
