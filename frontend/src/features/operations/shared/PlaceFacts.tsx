import type { Ticket } from '../../../api/generated/types';
import { LinkFact } from '../../../records/links/RecordLink';
import { Fact } from '../../../ui/cards/Facts';

export function PlaceFacts({ property, room }: Pick<Ticket, 'property' | 'room'>) {
  return (
    <>
      <LinkFact
        label="Property"
        page="properties"
        id={property.id}
        value={property.property_name}
      />
      {room ? (
        <LinkFact label="Room" page="rooms" id={room.id} value={room.room_number} />
      ) : (
        <Fact label="Room" value={null} />
      )}
    </>
  );
}
