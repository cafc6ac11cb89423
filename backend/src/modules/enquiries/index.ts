import type { Feature } from '#platform/define';
import { bookingFees } from './booking-fees/index.js';
import { MatchingRoomsController } from './enquiries/matching-rooms.js';
import { enquiries } from './enquiries/resource.js';
import { listingFeature } from './listing/index.js';
import { moveInFeature } from './move-in/index.js';

export { reinstateFee, reverseFee } from './booking-fees/decisions.js';
export { enquirersOf } from './enquiries/erasure.js';
export { HoldRoom } from './enquiries/hold.js';
export { CreateEnquiry } from './enquiries/resource.js';
export { bookingFeeRecord, type BookingFee } from './records/booking-fee.js';
export { bookingFees, enquiries };

/** From an enquiry to the keys. */
/**
 * A hold is an enquiry in the status `held` whose last day has not passed, so it lapses without a
 * job. `leasing` reads holds through an extension point.
 *
 * - A booking fee's credit is an adjustment on the tenancy, so billing allocates it like any other.
 *   Voiding that, or the refund's bill, makes the fee held again.
 */
export const enquiryFeatures: Feature[] = [
  enquiries,
  { controllers: [MatchingRoomsController] },
  bookingFees,
  listingFeature,
  moveInFeature,
];
