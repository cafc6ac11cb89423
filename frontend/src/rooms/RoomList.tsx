import Bed from '@mui/icons-material/BedOutlined';
import { lazy, Suspense, useState } from 'react';
import { AVAILABILITIES, ROOM_TYPES } from '../../../common/options';
import type { Room } from '../api/records';
import { ImportButton } from '../imports/ImportButton';
import { ActionButton } from '../shared/ActionButton';
import { toChoices } from '../shared/choices';
import { ListPage } from '../shared/list/ListPage';
import { CONDITIONS } from './room-choices';
import { roomTable } from './room-tables';

const RoomCreate = lazy(() => import('./RoomCreate'));
const TenancyCreate = lazy(() => import('../tenancies/TenancyCreate'));

const FILTERS = [
  { source: 'room_type', label: 'Type', all: 'All Types', choices: toChoices(ROOM_TYPES) },
  { source: 'room_condition', label: 'Status', all: 'All Status', choices: CONDITIONS },
  {
    source: 'occupancy_status',
    label: 'Occupancy',
    all: 'All Occupancy',
    choices: toChoices(AVAILABILITIES),
  },
];

export default function RoomList() {
  const [isCreating, setCreating] = useState(false);
  const [letting, setLetting] = useState<Room | null>(null);

  return (
    <>
      <ListPage
        title="Rooms"
        icon={Bed}
        table={roomTable(setLetting)}
        sort={{ field: 'room_id', order: 'ASC' }}
        filters={FILTERS}
        noMatchTitle="No rooms found."
        emptyHint="Rooms belong to a property. They can be added one by one, or all at once with Bulk Create."
        actions={
          <>
            <ImportButton />
            <ActionButton action="create" onClick={() => setCreating(true)}>
              New Room
            </ActionButton>
          </>
        }
      />
      <Suspense>
        {isCreating && <RoomCreate onClose={() => setCreating(false)} />}
        {letting && <TenancyCreate room={letting} onClose={() => setLetting(null)} />}
      </Suspense>
    </>
  );
}
