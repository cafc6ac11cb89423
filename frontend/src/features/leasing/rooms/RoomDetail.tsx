import { Alert, AlertTitle } from '@mui/material';
import { formatPeriod } from '../../../../../common/calendar';
import type { Room } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { LetRoomButton } from '../tenancies/LetRoomButton';
import { useEndAlternative } from '../tenancies/lifecycle/end-alternative';
import { useTenanciesOfRoom } from '../tenancies/tenancy-queries';
import { blockingNote, isBlockedToday } from './blocking';
import { ConditionBadge, OccupancyBadge, RenovationBadge } from './room-badges';
import { roomTypeName } from './room-types';
import { TenancyCards } from './TenancyCards';

const { Field: PropertyField } = viewFields('properties');
const { Field } = viewFields('rooms');

/** Names the tenancy of the Whole Unit that covers a room, or of a room within a Whole Unit. */
function BlockedNotice({ room }: { room: Room }) {
  const tenancy = room.blocking_tenancy;
  if (!tenancy) return null;

  return (
    <Alert severity="info" sx={{ borderRadius: 1.5, overflowWrap: 'anywhere' }}>
      <AlertTitle>This home is {blockingNote(room).toLowerCase()}</AlertTitle>
      <RecordLink page="tenancies" id={tenancy.id}>
        {tenancy.tenancy_id}
      </RecordLink>
      {` · ${tenancy.tenant_name} · ${formatPeriod(tenancy)}`}
      {isBlockedToday(room) && (
        <LetRoomButton
          room={room}
          variant="outlined"
          color="inherit"
          size="small"
          sx={{ display: 'flex', mt: 1.5 }}
        >
          Book for Later
        </LetRoomButton>
      )}
    </Alert>
  );
}

function RoomCard({ room }: { room: Room }) {
  return (
    <FactsCard title="Room Information">
      <Field record={room} source="room_id" />
      <Field record={room} source="room_number" />
      <Field record={room} source="room_type" value={roomTypeName(room.room_type)} />
      <Field record={room} source="room_condition" label="Condition" />
      <Field record={room} source="digital_lock" />
      <Field record={room} source="room_original" />
      <Field record={room} source="room_sqft" />
      <Field record={room} source="furniture_bed_type" />
      <Field record={room} source="asking_rent" />
      <Field record={room} source="maintenance_last_turnover_date" />
      <Field record={room} source="maintenance_last_cleaning_date" />
      <Field record={room} source="maintenance_last_inspection_date" />
      <Fact label="Amenities" value={room.amenities?.join(', ')} wide />
      <Field record={room} source="room_description" wide />
    </FactsCard>
  );
}

function ParentPropertyCard({ property }: { property: Room['property'] }) {
  return (
    <FactsCard
      title="Parent Property"
      action={
        <LinkButton to={pathTo('properties', property.id)} size="small">
          View Property
        </LinkButton>
      }
    >
      <PropertyField record={property} source="property_name" label="Name" />
      <PropertyField record={property} source="property_id" />
      <PropertyField record={property} source="property_code" label="Code" />
      <PropertyField record={property} source="property_type" label="Type" />
      <PropertyField record={property} source="property_street_address" label="Address" />
      <PropertyField record={property} source="property_postal_code" />
      <PropertyField record={property} source="property_floor_number" />
      <PropertyField record={property} source="property_unit_number" />
    </FactsCard>
  );
}

function RoomDelete(props: RecordProps<'rooms'>) {
  const room = props.record;
  const { data: tenancies } = useTenanciesOfRoom(room.id);
  return (
    <DeleteDialog
      {...props}
      explanation={`This soft-deletes room ${room.room_number} of ${room.property.property_name} with its leases and tenant links.`}
      alternative={useEndAlternative(tenancies?.find(({ id }) => id === room.tenancy?.id))}
    />
  );
}

export default function RoomDetail(props: RecordProps<'rooms'>) {
  const room = props.record;
  return (
    <DetailPage
      title={`${room.property.property_name} · ${room.room_number}`}
      subtitle={room.room_id}
      badge={
        <>
          <ConditionBadge condition={room.room_condition} />
          <OccupancyBadge occupancy={room.occupancy_status} />
          {room.is_under_renovation && <RenovationBadge />}
        </>
      }
      actions={
        <>
          {!isBlockedToday(room) && <LetRoomButton room={room} />}
          <EditButton {...props} />
          <ActionButton action="delete" resource="rooms" dialog={<RoomDelete {...props} />}>
            Delete
          </ActionButton>
        </>
      }
      aside={<ParentPropertyCard property={room.property} />}
    >
      <BlockedNotice room={room} />
      <TenancyCards room={room}>
        <RoomCard room={room} />
      </TenancyCards>
    </DetailPage>
  );
}
