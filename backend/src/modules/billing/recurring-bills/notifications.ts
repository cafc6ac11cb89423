import { sql } from 'kysely';
import type { NotificationRule } from '#platform/records';
import { recurringBillRecord } from './recurring-bill.js';
import { NEXT_DATE, OBSTACLE } from './schedule.js';

export const recurringBillStopped: NotificationRule = {
  kind: 'recurring_bill_stopped',
  type: recurringBillRecord,
  where: () => sql`${OBSTACLE} is not null and ${NEXT_DATE} is not null`,
  due: NEXT_DATE,
  reason: OBSTACLE,
  amount: sql`amount`,
  importance: () => sql`60`,
  message: (due) => `No bill is raised from ${due}`,
};

const LEASED_UNTIL = sql`(
  select max(end_date) from property_leases as lease
  where lease.property_id = recurring_bills.property_id and lease.system_deleted_at is null)`;

/** It is not stopped, since a contract can outlast a lease. A last date says that this one does. */
export const recurringBillOutlastsLease: NotificationRule = {
  kind: 'recurring_bill_outlasts_lease',
  type: recurringBillRecord,
  where: (today) => sql`status = 'active' and last_date is null and ${LEASED_UNTIL} < ${today}`,
  due: LEASED_UNTIL,
  amount: sql`amount`,
  message: (due) => `Still billed, though the property's lease ended on ${due}`,
};
