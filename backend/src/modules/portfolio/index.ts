import type { Feature } from '#platform/define';
import { landlords } from './landlords/index.js';
import { properties } from './properties/index.js';
import { propertyLeases } from './property-leases/index.js';

export { CreateLandlord } from './landlords/commands.js';
export * from './period.js';
export { addProperty, CreateProperty } from './properties/commands.js';
export { propertyOccupancy, propertyRoomCounts, type PropertyView } from './properties/view.js';
export { AddPropertyLease, handBackLease, resumeLease } from './property-leases/commands.js';
export { propertyLeaseExpiry, stampDutyDue } from './property-leases/notifications.js';
export {
  PropertyLeaseFields,
  propertyLeaseRecord,
  type PropertyLease,
  type StampDuty,
} from './property-leases/property-lease.js';
export { COMPANY, COST_CENTRES } from './records/cost-centres.js';
export {
  byPropertyName,
  costCentreMatches,
  propertyMatches,
  PropertySummary,
} from './records/property-summary.js';
export * from './rent-changes.js';
export { propertyRecord, PropertyReference, type Property } from './records/property.js';
export { properties, propertyLeases };

/** The properties that the operator leases, and their landlords. */
export const portfolio: Feature[] = [properties, propertyLeases, landlords];
