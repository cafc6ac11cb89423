import { addCards } from '../../../records/registry/registry';

addCards({ rooms: [{ slot: 'aside', position: 10, load: () => import('./RoomListingCard') }] });
