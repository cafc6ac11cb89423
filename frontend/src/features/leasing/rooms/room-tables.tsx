import { Box } from '@mui/material';
import type { Room } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { formatMoney, formatOptionalDay } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import type { Column, TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { formatEndDate } from '../tenancies/end-date';
import { LetRoomButton } from '../tenancies/LetRoomButton';
import { isBlockedToday, occupancyNote } from './blocking';
import { ConditionBadge, OccupancyBadge } from './room-badges';

const { column } = viewFields('rooms');

const badgeOf = (room: Room) => <OccupancyBadge occupancy={room.occupancy_status} />;

const COLUMNS = {
  id: column('room_id', { label: 'ID', nowrap: true }),
  property: {
    label: 'Property Name',
    sortBy: 'property_name',
    render: (room) => room.property.property_name,
  },
  number: column('room_number', { primary: true }),
  type: column('room_type'),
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
    render: (room) => formatOptionalDay(room.tenancy?.start_date),
  },
  end: {
    label: 'End Date',
    sortBy: 'end_date',
    nowrap: true,
    render: (room) => formatEndDate(room.tenancy),
  },
  status: column('room_condition', {
    label: 'Status',
    render: (room) => <ConditionBadge condition={room.room_condition} />,
  }),
  occupancy: column('occupancy_status', {
    label: 'Occupancy',
    nowrap: true,
    render: (room) => <TwoLines below={occupancyNote(room)}>{badgeOf(room)}</TwoLines>,
  }),
} satisfies Record<string, Column<Room>>;

const { number, tenant, end, status, occupancy } = COLUMNS;

/** A room cannot be let while another tenancy covers it. */
const letButton = (room: Room) =>
  isBlockedToday(room) ? null : <LetRoomButton room={room} inRow sx={{ my: -0.5 }} />;

export const ROOM_TABLE: TableLayout<Room> = {
  columns: [...Object.values(COLUMNS), { label: 'Action', align: 'right', render: letButton }],
  summary: (room) => ({
    title: `${room.room_number} · ${room.property.property_name}`,
    details: [
      room.room_id,
      room.room_type,
      room.room_condition,
      room.tenancy?.tenant_name,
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

/** The rooms of one property, on its own page. */
export const PROPERTY_ROOMS_TABLE: TableLayout<Room> = {
  linkTo: (room) => pathTo('rooms', room.id),
  columns: [
    {
      ...number,
      label: 'Room',
      nowrap: true,
      render: (room) => (
        <TwoLines below={`${room.room_id} · ${room.room_type}`}>{room.room_number}</TwoLines>
      ),
    },
    tenant,
    { label: 'Rent', align: 'right', render: (room) => formatMoney(room.tenancy?.monthly_rent) },
    end,
    status,
    occupancy,
  ],
  summary: (room) => ({
    title: room.room_number,
    details: [
      room.room_id,
      room.room_condition,
      room.tenancy?.tenant_name,
      formatMoney(room.tenancy?.monthly_rent),
      room.tenancy?.end_date ? `Until ${formatEndDate(room.tenancy)}` : formatEndDate(room.tenancy),
      occupancyNote(room),
    ],
    aside: badgeOf(room),
  }),
};
