import { Box, Typography } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { groupBy } from '../../../../../common/group-by';
import type { DocumentView } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { DayFilter } from '../../../records/list/DayFilter';
import { ListPage } from '../../../records/list/ListPage';
import { FilterChip, FilterSelect, useFilter } from '../../../records/list/ListToolbar';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { PhotoTile } from './PhotoTile';
import { PhotoViewer } from './PhotoViewer';
import { useShownPhoto } from './shown-photo';

const uploadDay = (photo: DocumentView) => dayInSingapore(new Date(photo.system_created_at));

function RoomFilter({ propertyId }: { propertyId: string }) {
  const { data = [] } = useAllRecords(
    'rooms',
    { property_id: propertyId },
    { sortBy: 'room_number' },
  );
  const rooms = data.map(({ id, room_number }) => ({ id, name: room_number }));

  return (
    <FilterSelect
      source="room_id"
      label="Room"
      all="All Rooms"
      choices={rooms}
      unlisted="As linked"
    />
  );
}

/** Room numbers repeat from one property to the next, so a room is chosen within a property. */
function PlaceFilters() {
  const [propertyId] = useFilter('property_id');

  return (
    <>
      <PropertyFilter />
      {propertyId ? (
        <RoomFilter propertyId={propertyId} />
      ) : (
        <FilterChip source="room_id" label="One room only" />
      )}
    </>
  );
}

// Days stand side by side, so that those with a photo or two do not each leave a row empty.
const days = { display: 'flex', flexWrap: 'wrap', gap: '20px 8px', p: { xs: 2, sm: 2.5 } };

const tiles = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  m: 0,
  p: 0,
  listStyle: 'none',
  '& li': { width: { xs: 'calc(50vw - 38px)', sm: 172 } },
};

function PhotosByDay({ photos }: { photos: DocumentView[] }) {
  const [shownId, show] = useShownPhoto();

  return (
    <Box sx={days}>
      {[...groupBy(photos, uploadDay)].map(([day, ofDay]) => (
        <section key={day} aria-label={formatDay(day)}>
          <Typography variant="h2" sx={{ mb: 1.5 }}>
            {formatDay(day)}
          </Typography>
          <Box component="ul" sx={tiles}>
            {ofDay.map((photo) => (
              <li key={photo.id}>
                <PhotoTile photo={photo} onOpen={() => show(photo.id)} showsRecord />
              </li>
            ))}
          </Box>
        </section>
      ))}
      <PhotoViewer photos={photos} shownId={shownId} onShow={show} />
    </Box>
  );
}

export default function PhotoGallery() {
  return (
    <ListPage<DocumentView>
      resource="documents"
      page="medias"
      noun="photos"
      only={{ document_type: 'Photo', processing_status: 'ready' }}
      sort={{ field: 'document_id', order: 'DESC' }}
      table={(photos) => <PhotosByDay photos={photos} />}
      actions={null}
      ownFilters={['property_id', 'room_id']}
      moreFilters={
        <>
          <PlaceFilters />
          <DayFilter source="from" label="From" />
          <DayFilter source="to" label="To" />
        </>
      }
      emptyHint="Photos are added on the page of a property, room, ticket or work order, and all of them show here."
    />
  );
}
