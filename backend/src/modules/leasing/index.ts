import { commandOf, type Feature } from '#platform/define';
import { rooms } from './rooms/index.js';
import { tenancies } from './tenancies/index.js';
import { tenancyLifecycle } from './tenancy-lifecycle/index.js';
import { tenants } from './tenants/index.js';
import { vacanciesFeature } from './vacancies/index.js';

export { isClosedBy } from './records/closed-rooms.js';
export { holdSources } from './records/holds.js';
export {
  needsRenovation,
  propertyWithRenovation,
  RenovationFields,
  renovationRecord,
  RenovationReference,
  type Renovation,
} from './records/renovation.js';
export {
  checkRoomIsInProperty,
  loadRoomsOf,
  RoomFields,
  roomRecord,
  RoomSummary,
  type Room,
} from './records/room.js';
export { bookingsOf, roomsOn } from './rooms/availability.js';
export { BulkCreateRooms, CreateRoom, createRoom } from './rooms/commands.js';
export { COVER_PHOTO_ID } from './rooms/cover-photo.js';
export { findRoomsByNumber } from './rooms/rules.js';
export { upkeepDates, upkeepSources } from './rooms/upkeep.js';
export {
  accountBalance,
  accountRecords,
  currentTenancy,
  currentTenancyFirst,
  depositHeld,
  tenanciesOnAccount,
  tenancyBalance,
} from './tenancies/balances.js';
export { checkRoomIsFree } from './tenancies/double-booking.js';
export {
  CorrectTenancy,
  LetRoom,
  letRoom,
  TenantEntry,
  type ExcessDeposit,
} from './tenancies/commands.js';
export { updateDeposit } from './tenancies/deposit.js';
export { TenancyFields } from './tenancies/fields.js';
export { ChangeRoom, EndTenancy, GiveNotice, RenewTenancy } from './tenancy-lifecycle/commands.js';
export { ChangeTenancyRent } from './tenancy-lifecycle/change-rent.js';
export { checkHasTerms, loadLatestTenancy } from './tenancy-lifecycle/successor.js';
export { movesBetween } from './tenancies/moves.js';
export { studentPassExpiry, tenancyExpiry, visaExpiry } from './tenancies/notifications.js';
export { tenancyRecord } from './tenancies/record.js';
export { predecessorOf, successorOf } from './tenancies/renewal-chain.js';
export { checkNotCancelled } from './tenancies/rules.js';
export type { RoomView } from './rooms/index.js';
export { tenancyMatches } from './tenancies/search.js';
export { TenancyView } from './tenancies/view.js';
export {
  bookedTenancies,
  HAS_NOTICE_OR_MOVE_OUT,
  isLetUntil,
  renewalState,
  stayColumns,
  SUCCESSOR,
} from './tenancies/status.js';
export { clampToPeriod, stayOf } from './tenancies/stays.js';
export { mainTenantName, TenancySummary } from './tenancies/summary.js';
export {
  isBooked,
  mainTenantOf,
  paymentReferenceOf,
  type DepositFields,
  type Tenancy,
  type TenancyEvent,
} from './tenancies/tenancy.js';
export { CorrectTenant, CreateTenant } from './tenants/commands.js';
export { turnoverSources } from './vacancies/index.js';
export { rooms, tenancies, tenants };

export const CorrectRoom = commandOf(rooms, 'correct');

/** Rooms, tenancies and tenants. */
export const leasing: Feature[] = [rooms, tenancies, tenancyLifecycle, tenants, vacanciesFeature];
