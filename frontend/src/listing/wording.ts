import { formatDollars } from '../../../common/money';
import type { ListedRoom } from '../api/generated/types';

const TYPE_NAMES: Record<ListedRoom['room_type'], string> = {
  CMR: 'Common room',
  MBR: 'Master bedroom',
  STU: 'Studio',
  'Whole Unit': 'Whole home',
};

export const typeName = (type: ListedRoom['room_type']) => TYPE_NAMES[type];

export const formatRent = (dollars: number) => formatDollars(dollars).replace(/\.00$/, '');

export const describeRoom = ({ room_type, district, asking_rent }: ListedRoom) =>
  [typeName(room_type), district?.name, `${formatRent(asking_rent)} a month`]
    .filter(Boolean)
    .join(' · ');
