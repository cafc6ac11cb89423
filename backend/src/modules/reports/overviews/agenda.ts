import { sql } from 'kysely';
import { addDays, dayInSingapore, type Day } from '#common/calendar';
import type { Role } from '#common/options';
import type { NotificationRule, RecordTypes } from '#platform/records';
import type { Database } from '#platform/storage';
import { documentRecord } from '#modules/documents';
import {
  mainTenantName,
  movesBetween,
  studentPassExpiry,
  tenancyExpiry,
  tenancyRecord,
  visaExpiry,
} from '#modules/leasing';
import { findDueRecords } from '#modules/notifications';
import { propertyLeaseExpiry, stampDutyDue } from '#modules/portfolio';
import type { Agenda, AgendaList } from './operational-view.js';

/** The rule's `reason` is shown as the item's detail. */
type AgendaRule = Omit<NotificationRule, 'message'>;

const DAYS_AFTER_TODAY = 6;

const TENANT_AND_RENEWAL = sql`concat_ws(' · ', ${mainTenantName('tenancies.id')}, ${tenancyExpiry.reason})`;

function moves(today: Day, kind: 'move_in' | 'move_out'): AgendaRule[] {
  return movesBetween(kind, today, addDays(today, DAYS_AFTER_TODAY)).map((move) => ({
    kind: `${move.type.name}_${kind}`,
    type: move.type,
    due: move.day,
    // The subject of a tenancy is its room, and that of a tenant is their name.
    reason: move.type === tenancyRecord ? move.tenant : move.place,
    where: () => move.where,
  }));
}

const unsignedAgreement: AgendaRule = {
  kind: 'unsigned_agreement',
  type: documentRecord,
  reason: sql`case signing_status when 'draft' then 'Draft' else 'Pending signature' end`,
  where: () => sql`signing_status in ('draft', 'pending_signature')
    and document_type <> 'ID Document' and processing_status <> 'rejected'`,
};

/** Most lists reuse a notification's rule, so that the two always have the same records. */
export async function readAgenda(db: Database, types: RecordTypes, role: Role): Promise<Agenda> {
  const today = dayInSingapore();
  const list = async (...rules: AgendaRule[]): Promise<AgendaList> => {
    const due = await findDueRecords(db, types, role, rules);
    const items = due.items.map(({ subject, reason, due_date, overdue, record }) => ({
      subject,
      detail: reason,
      due_date,
      overdue,
      record,
    }));
    return { total: due.total, items };
  };

  return {
    move_ins: await list(...moves(today, 'move_in')),
    move_outs: await list(...moves(today, 'move_out')),
    expiring_tenancies: await list({ ...tenancyExpiry, reason: TENANT_AND_RENEWAL }),
    expiring_property_leases: await list({ ...propertyLeaseExpiry, reason: sql`display_id` }),
    expiring_passes: await list(
      { ...visaExpiry, reason: sql`'Visa'` },
      { ...studentPassExpiry, reason: sql`'Student pass'` },
    ),
    stamp_duty_due: await list({ ...stampDutyDue, reason: sql`display_id` }),
    unsigned_agreements: await list(unsignedAgreement),
  };
}
