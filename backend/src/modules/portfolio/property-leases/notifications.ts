import { sql } from 'kysely';
import type { NotificationRule } from '#platform/records';
import { byNearness, expiryHorizon, expiryMessage } from '#modules/notifications';
import { propertyLeaseRecord } from './property-lease.js';

export const propertyLeaseExpiry: NotificationRule = {
  kind: 'property_lease_expiry',
  type: propertyLeaseRecord,
  due: sql`end_date`,
  importance: byNearness('end_date', 85),
  where: (today) => sql`end_date between ${today} and ${expiryHorizon(today)}
    and handed_back_on is null and not exists (
    select from property_leases as later
    where later.property_id = property_leases.property_id
      and later.start_date > property_leases.end_date and later.system_deleted_at is null)`,
  message: expiryMessage('Property lease'),
};

export const stampDutyDue: NotificationRule = {
  kind: 'stamp_duty_due',
  type: propertyLeaseRecord,
  due: sql`stamp_duty_due_date`,
  importance: byNearness('stamp_duty_due_date', 65),
  where: () => sql`stamp_duty_due_date is not null`,
  message: (due, isOverdue) => `Stamp duty ${isOverdue ? 'was' : 'is'} due on ${due}`,
};
