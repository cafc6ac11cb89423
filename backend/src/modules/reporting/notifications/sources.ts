import { sql, type RawBuilder } from 'kysely';
import { formatDay, type Day } from '../../../../../common/calendar.js';
import { currentTenancy } from '../../journal/index.js';
import { isStayOpenOn } from '../../leasing/index.js';

const NOTICE_DAYS = 60;

/** One reason for a record to need attention. Nothing is stored: it goes when the reason does. */
export interface Source {
  kind: string;
  /** The name of the records' type. */
  type: string;
  /** The day by which to act, as SQL over the type's table. */
  due?: RawBuilder<unknown>;
  /** Why it came about, as SQL over the type's table. It ends the message. */
  reason?: RawBuilder<unknown>;
  /** Which live rows of the type's table it is about. */
  where(today: Day): RawBuilder<unknown>;
  /** `due` is the day as it is shown, and `isOverdue` says that it has passed. */
  message(due: string, isOverdue: boolean): string;
}

const horizon = (today: Day) => sql`${today}::date + ${sql.lit(NOTICE_DAYS)}`;

const expiry = (what: string) => (due: string, isOverdue: boolean) =>
  `${what} ${isOverdue ? 'expired' : 'expires'} on ${due}`;

/** Of anybody who lives in a room or is about to, since a pass is checked before moving in. */
function permitOfTenant(kind: string, what: string, column: string): Source {
  return {
    kind,
    type: 'contact',
    due: sql.ref(column),
    where: (today) => sql`${sql.ref(column)} <= ${horizon(today)} and exists (
      select from tenancy_tenants as link join tenancies on tenancies.id = link.tenancy_id
      where link.tenant_id = contacts.id and link.deleted_with is null and ${isStayOpenOn(today)})`,
    message: expiry(what),
  };
}

const OPEN_INVOICES = sql`invoices join tenancies as billed on billed.id = tenancy_id where is_open`;

export const SOURCES: Source[] = [
  {
    kind: 'property_lease_expiry',
    type: 'property-lease',
    due: sql`end_date`,
    where: (today) => sql`end_date between ${today} and ${horizon(today)} and not exists (
      select from property_leases as later
      where later.property_id = property_leases.property_id
        and later.start_date > property_leases.end_date and later.system_deleted_at is null)`,
    message: expiry('Property lease'),
  },
  {
    kind: 'tenancy_expiry',
    type: 'tenancy',
    due: sql`end_date`,
    // The tenant may stay on in another room, and may get its keys before leaving this one.
    where: (today) => sql`cancelled_on is null
      and end_date between ${today} and ${horizon(today)} and not exists (
      select from tenancy_tenants as main
      join tenancy_tenants as again on again.tenant_id = main.tenant_id and again.main_tenant
      join tenancies as later on later.id = again.tenancy_id and later.system_deleted_at is null
      where main.tenancy_id = tenancies.id and main.main_tenant and later.cancelled_on is null
        and later.start_date > tenancies.start_date
        and coalesce(later.end_date, 'infinity') > tenancies.end_date
        and later.start_date > tenancies.end_date - ${sql.lit(NOTICE_DAYS)})`,
    message: expiry('Tenancy'),
  },
  permitOfTenant('visa_expiry', 'Visa', 'visa_expiry_date'),
  permitOfTenant('student_pass_expiry', 'Student pass', 'student_pass_expiry_date'),
  {
    kind: 'stamp_duty_due',
    type: 'property-lease',
    due: sql`stamp_duty_due_date`,
    where: () => sql`stamp_duty_due_date is not null`,
    message: (due, isOverdue) => `Stamp duty ${isOverdue ? 'was' : 'is'} due on ${due}`,
  },
  {
    kind: 'rent_overdue',
    type: 'tenancy',
    // One for each account, under the room that its tenant lives in now.
    due: sql`(
      select min(due_date) from ${OPEN_INVOICES}
      and billed.payment_reference = tenancies.payment_reference)`,
    where: (today) => sql`id in (
      select ${currentTenancy('billed.payment_reference', today)}
      from ${OPEN_INVOICES} and due_date < ${today})`,
    message: (due) => `Payment has been overdue since ${due}`,
  },
  {
    kind: 'upload_rejected',
    type: 'document',
    reason: sql`rejection_reason`,
    where: () => sql`processing_status = 'rejected'`,
    message: () => 'Upload was rejected',
  },
  {
    kind: 'tenancy_without_terms',
    type: 'tenancy',
    where: () => sql`end_date is null and cancelled_on is null`,
    message: () => 'Tenancy has no terms yet',
  },
];

export function messageOf(
  source: Source,
  due: Day | null,
  isOverdue: boolean,
  reason: string | null,
): string {
  const message = source.message(due ? formatDay(due) : '', isOverdue);
  return reason ? `${message}. ${reason}` : message;
}
