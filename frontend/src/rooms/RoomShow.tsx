import { lazy, Suspense, useState } from 'react';
import type { Room } from '../api/records';
import { DocumentsCard } from '../documents/DocumentsCard';
import { ActionButton } from '../shared/ActionButton';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { PageHeader } from '../shared/PageHeader';
import { MoneyCard } from '../tenancies/account/MoneyCard';
import { BlockedNotice } from './BlockedNotice';
import { isBlockedToday } from './blocking';
import { ConditionBadge } from './ConditionBadge';
import { DeleteRoomButton } from './DeleteRoomButton';
import { OccupancyBadge } from './OccupancyBadge';
import { ParentPropertyCard } from './ParentPropertyCard';
import { RoomCard } from './RoomCard';
import { TenancyCards } from './TenancyCards';

const RoomEdit = lazy(() => import('./RoomEdit'));
const TenancyCreate = lazy(() => import('../tenancies/TenancyCreate'));

const PARENT = { label: 'Rooms', page: 'rooms' };

export default function RoomShow() {
  const [editing, setEditing] = useState<Room | null>(null);
  const [letting, setLetting] = useState<Room | null>(null);

  return (
    <>
      <DetailPage<Room> parent={PARENT} kind="Room">
        {(room) => (
          <>
            <PageHeader
              parent={PARENT}
              title={room.room_id}
              subtitle={`${room.room_number} · ${room.property.property_name}`}
              badge={
                <>
                  <ConditionBadge condition={room.room_condition} />
                  <OccupancyBadge occupancy={room.occupancy_status} />
                </>
              }
              actions={
                <>
                  {!isBlockedToday(room) && (
                    <ActionButton
                      action="create"
                      resource="tenancies"
                      onClick={() => setLetting(room)}
                    >
                      Let Room
                    </ActionButton>
                  )}
                  <ActionButton action="edit" onClick={() => setEditing(room)}>
                    Edit Room
                  </ActionButton>
                  <DeleteRoomButton room={room} />
                </>
              }
            />
            <DetailColumns aside={<ParentPropertyCard property={room.property} />}>
              <BlockedNotice room={room} onLet={() => setLetting(room)} />
              <TenancyCards room={room}>
                <RoomCard room={room} />
              </TenancyCards>
              <MoneyCard source="room_id" id={room.id} />
              <DocumentsCard
                entityType="room"
                entityId={room.id}
                title="Documents"
                emptyText="No documents uploaded for this room."
              />
            </DetailColumns>
          </>
        )}
      </DetailPage>
      <Suspense>
        {editing && <RoomEdit room={editing} onClose={() => setEditing(null)} />}
        {letting && <TenancyCreate room={letting} onClose={() => setLetting(null)} />}
      </Suspense>
    </>
  );
}
