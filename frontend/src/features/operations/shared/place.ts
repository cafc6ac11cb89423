import type { PropertySummary } from '../../../api/generated/types';
import { joinNonEmpty, type Maybe } from '../../../ui/format';
import { formatAddress } from '../../people/contacts/contact-text';

interface Place {
  property?: Maybe<{ property_name: string }>;
  room?: Maybe<{ room_number: string }>;
}

/** `Marina Court · CMR01`. It is empty for a task that is about no place. */
export const placeOf = ({ property, room }: Place) =>
  joinNonEmpty(' · ', property?.property_name, room?.room_number);

type Address = Pick<
  PropertySummary,
  | 'property_block_number'
  | 'property_street_address'
  | 'property_floor_number'
  | 'property_unit_number'
  | 'property_postal_code'
>;

/** `Blk 12 Marina Way, #08-03, Singapore 018980` */
export function addressOf(property: Address): string {
  const { property_block_number: block, property_postal_code: postalCode } = property;
  return formatAddress({
    street: joinNonEmpty(' ', block && `Blk ${block}`, property.property_street_address),
    floor: property.property_floor_number,
    unit: property.property_unit_number,
    postalCode: postalCode && `Singapore ${postalCode}`,
  });
}

/** Finds the building. The unit is left out, because it only confuses a map's search. */
export function mapLinkOf(property: Address): string | null {
  const query = addressOf({ ...property, property_floor_number: null, property_unit_number: null });
  return query
    ? `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(query)}`
    : null;
}
