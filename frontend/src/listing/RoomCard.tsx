import { dayInSingapore, formatDay } from '../../../common/calendar';
import type { ListedRoom } from '../api/generated/types';
import { Icon } from '../portal/shared/Icon';
import { Badge } from '../portal/shared/Page';
import { describeRoom, formatRent, typeName } from './wording';

export function RoomCard({ room, onEnquire }: { room: ListedRoom; onEnquire: () => void }) {
  const { available_from, property_type, room_sqft, furniture_bed_type, amenities } = room;
  const isFree = available_from <= dayInSingapore();
  const facts = [
    property_type !== 'Other' && property_type,
    room_sqft && `${room_sqft} sq ft`,
    furniture_bed_type && `${furniture_bed_type} bed`,
  ];

  return (
    <li className="card room">
      <div className="room-photo">
        {room.photo_url ? <img src={room.photo_url} alt="" loading="lazy" /> : <Icon name="home" />}
        <Badge
          tone={isFree ? 'green' : 'brand'}
          label={isFree ? 'Available now' : `From ${formatDay(available_from)}`}
        />
      </div>
      <div className="room-text">
        <div>
          <h3>{typeName(room.room_type)}</h3>
          <p>{room.district?.name}</p>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </div>
        {amenities && (
          <ul className="amenities" aria-label="Amenities">
            {amenities.map((amenity) => (
              <li key={amenity}>{amenity}</li>
            ))}
          </ul>
        )}
      </div>
      <footer>
        <p>
          <strong>{formatRent(room.asking_rent)}</strong> <small>a month</small>
        </p>
        <button
          className="button"
          aria-label={`Enquire: ${describeRoom(room)}`}
          onClick={onEnquire}
        >
          Enquire
        </button>
      </footer>
    </li>
  );
}
