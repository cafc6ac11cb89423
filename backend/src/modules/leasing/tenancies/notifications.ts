import { sql } from 'kysely';
import type { NotificationRule } from '#platform/records';
import {
  byNearness,
  EXPIRY_NOTICE_DAYS,
  expiryHorizon,
  expiryMessage,
} from '#modules/notifications';
import { contactRecord } from '#modules/people';
import { tenancyRecord } from './record.js';
import { isStayOpenOn, renewalState } from './status.js';

const AT_OFFERED_RENT = sql`coalesce(to_char(offered_rent, '" at $"FM9,999,999,990.00'), '')`;

/** Null until the tenants have been asked. */
const RENEWAL_NOTE = sql`case ${renewalState()}
  when 'offered' then 'Renewal offered' || ${AT_OFFERED_RENT}
  when 'accepted' then 'Renewal accepted' || ${AT_OFFERED_RENT}
  when 'leaving' then 'Leaving' end`;

export const tenancyExpiry: NotificationRule = {
  kind: 'tenancy_expiry',
  type: tenancyRecord,
  due: sql`end_date`,
  reason: RENEWAL_NOTE,
  importance: byNearness('end_date', 60),
  // No notification if the main tenant has a later tenancy, which may overlap this one a little.
  where: (today) => sql`cancelled_on is null
    and end_date between ${today} and ${expiryHorizon(today)} and not exists (
    select from tenancy_tenants as main
    join tenancy_tenants as again on again.tenant_id = main.tenant_id and again.main_tenant
    join tenancies as later on later.id = again.tenancy_id and later.system_deleted_at is null
    where main.tenancy_id = tenancies.id and main.main_tenant and later.cancelled_on is null
      and later.start_date > tenancies.start_date
      and coalesce(later.end_date, 'infinity') > tenancies.end_date
      and later.start_date > tenancies.end_date - ${sql.lit(EXPIRY_NOTICE_DAYS)})`,
  message: expiryMessage('Tenancy'),
};

export const tenancyWithoutTerms: NotificationRule = {
  kind: 'tenancy_without_terms',
  type: tenancyRecord,
  importance: () => sql`45`,
  where: () => sql`monthly_rent is null and cancelled_on is null`,
  message: () => 'Tenancy has no terms yet',
};

/** Covers future tenants as well as current ones, since a pass is checked before moving in. */
function permitExpiry(kind: string, permit: string, column: string): NotificationRule {
  return {
    kind,
    type: contactRecord,
    due: sql.ref(column),
    // Housing somebody whose pass has expired is an offence.
    importance: byNearness(column, 90),
    where: (today) => sql`${sql.ref(column)} <= ${expiryHorizon(today)} and exists (
      select from tenancy_tenants as link join tenancies on tenancies.id = link.tenancy_id
      where link.tenant_id = contacts.id and link.deleted_with is null and ${isStayOpenOn(today)})`,
    message: expiryMessage(permit),
  };
}

export const visaExpiry = permitExpiry('visa_expiry', 'Visa', 'visa_expiry_date');

export const studentPassExpiry = permitExpiry(
  'student_pass_expiry',
  'Student pass',
  'student_pass_expiry_date',
);
