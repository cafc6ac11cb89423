import { groupBy } from '../../../../../common/group-by';
import type { OrderLineView, Procurement, RoomSummary } from '../../../api/generated/types';
import { formatNumber } from '../../../ui/format';
import { companyOf } from '../../billing/shared/payee';

interface Counted {
  quantity: number;
  description: string;
}

export const describeLine = ({ quantity, description }: Counted) =>
  `${formatNumber(quantity)} × ${description}`;

/** `4 × Bed`, or `4 × Bed and 2 more` */
export function describeLines([first, ...others]: Counted[]): string {
  const text = first ? describeLine(first) : '';
  return others.length > 0 ? `${text} and ${others.length} more` : text;
}

export const outstandingOn = ({ quantity, received }: OrderLineView) => quantity - received;

export const vendorOf = ({ vendor }: Procurement) => companyOf(vendor) ?? vendor.name;

export const destinationOf = ({ property }: Pick<Procurement, 'property'>) =>
  property?.property_name ?? 'The store';

/** `CMR01 (2), CMR02`, given the room of each asset. */
export function describeRooms(ids: string[], rooms: RoomSummary[]): string {
  return [...groupBy(ids, (id) => id)]
    .map(([id, { length }]) => {
      const number = rooms.find((room) => room.id === id)?.room_number ?? 'A deleted room';
      return length > 1 ? `${number} (${length})` : number;
    })
    .join(', ');
}
