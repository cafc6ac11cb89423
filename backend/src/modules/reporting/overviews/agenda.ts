import { sql, type RawBuilder } from 'kysely';
import { addDays } from '../../../../../common/calendar.js';
import { mainTenantName } from '../../leasing/index.js';
import { SOURCES, type Source } from '../notifications/sources.js';
import type { Agenda } from './operational-view.js';

/** Its `reason` is shown as the item's detail. */
type AgendaSource = Omit<Source, 'message'>;

const DAYS_AFTER_TODAY = 6;

const MAIN_TENANT = mainTenantName('tenancies.id');

/** What the notifications of one kind are about, so that the two always list the same records. */
function notified(kind: string, reason?: RawBuilder<unknown>): AgendaSource[] {
  return SOURCES.filter((source) => source.kind === kind).map((source) => ({ ...source, reason }));
}

/** Nobody moves when a tenancy is renewed in the same room. `neighbour` finds such a one. */
function move(kind: string, day: RawBuilder<unknown>, neighbour: RawBuilder<unknown>) {
  const source: AgendaSource = {
    kind,
    type: 'tenancy',
    due: day,
    reason: MAIN_TENANT,
    where: (today) => sql`
      ${day} between ${today} and ${addDays(today, DAYS_AFTER_TODAY)} and cancelled_on is null
      and not exists (
        select from tenancies as other
        where other.payment_reference = tenancies.payment_reference
          and other.room_id = tenancies.room_id and other.system_deleted_at is null
          and other.cancelled_on is null and ${neighbour})`,
  };
  return [source];
}

const unsignedAgreement: AgendaSource = {
  kind: 'unsigned_agreement',
  type: 'document',
  reason: sql`case signing_status when 'draft' then 'Draft' else 'Pending signature' end`,
  where: () => sql`signing_status in ('draft', 'pending_signature')
    and document_type <> 'ID Document' and processing_status <> 'rejected'`,
};

export const AGENDA: Record<keyof Agenda, AgendaSource[]> = {
  move_ins: move('move_in', sql`start_date`, sql`other.end_date = tenancies.start_date - 1`),
  move_outs: move('move_out', sql`end_date`, sql`other.start_date = tenancies.end_date + 1`),
  expiring_tenancies: notified('tenancy_expiry', MAIN_TENANT),
  expiring_property_leases: notified('property_lease_expiry', sql`display_id`),
  expiring_passes: [
    ...notified('visa_expiry', sql`'Visa'`),
    ...notified('student_pass_expiry', sql`'Student pass'`),
  ],
  stamp_duty_due: notified('stamp_duty_due', sql`display_id`),
  unsigned_agreements: [unsignedAgreement],
};
