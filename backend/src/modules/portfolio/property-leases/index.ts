import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { LEASE_STATUSES, STAMP_DUTY_STATUSES } from '#common/options';
import { byColumn, choiceFilter, idFilter } from '#platform/api';
import { action, defineResource, deletionActions } from '#platform/define';
import { periodStatus } from '../period.js';
import { byPropertyName, propertyMatches } from '../records/property-summary.js';
import { rentInForce } from '../rent-changes.js';
import { leaseRentActions } from './change-rent.js';
import {
  addLease,
  AddPropertyLease,
  correctLease,
  CorrectPropertyLease,
  propertyLeaseDeletionRule,
  renewLease,
  RenewPropertyLease,
} from './commands.js';
import { propertyLeaseExpiry, stampDutyDue } from './notifications.js';
import { propertyLeaseRecord } from './property-lease.js';
import { propertyLeasesView } from './reporting.js';
import { PropertyLeaseView } from './view.js';

/** Active leases by next expiry, then upcoming leases, then ended leases with the latest first. */
function byExpiryUrgency(today: Day) {
  return sql`row(end_date < ${today}::date, start_date > ${today}::date, abs(end_date - ${today}::date))`;
}

export const propertyLeases = defineResource(propertyLeaseRecord, {
  view: PropertyLeaseView,
  displayIdField: 'lease_id',
  sorts: {
    property_name: byPropertyName,
    start_date: byColumn('start_date'),
    end_date: byColumn('end_date'),
    monthly_rent: byColumn('monthly_rent'),
    current_rent: rentInForce,
    stamp_duty_amount: byColumn('stamp_duty_amount'),
    stamp_duty_status: byColumn('stamp_duty_status'),
    stamp_duty_due_date: byColumn('stamp_duty_due_date'),
    status: byExpiryUrgency,
  },
  filters: {
    property_id: idFilter('property_id'),
    status: choiceFilter(periodStatus, LEASE_STATUSES),
    stamp_duty_status: choiceFilter('stamp_duty_status', STAMP_DUTY_STATUSES),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern)],

  select: (query, today) =>
    query.select([
      'stamp_duty_due_date',
      'stamp_duty_bill_id',
      'handed_back_on',
      'rent_changes',
      rentInForce(today).as('current_rent'),
      periodStatus(today).as('status'),
    ]),

  create: action(AddPropertyLease, (work, command) => addLease(work, command.property_id, command)),
  correct: action(CorrectPropertyLease, correctLease, { preview: true }),
  deletion: deletionActions(propertyLeaseRecord, { preview: true }),
  actions: { renew: action(RenewPropertyLease, renewLease, { status: 201 }), ...leaseRentActions },
  notifications: [propertyLeaseExpiry, stampDutyDue],
  reporting: [propertyLeasesView],
  deletionRules: [propertyLeaseDeletionRule],
});
