import { sql, type RawBuilder } from 'kysely';
import { addDays, type Day } from '../../../../../common/calendar.js';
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

/**
 * The tenancies that start or end this week, and the tenants who come or go on a day of their own.
 * Nobody moves when a tenancy is renewed in the same room. `neighbour` finds such a one.
 */
function moves(today: Day, kind: string, edge: string, neighbour: RawBuilder<unknown>) {
  const [day, ownDay] = [sql.ref(`tenancies.${edge}`), sql.ref(`link.relationship_${edge}`)];
  const isThisWeek = (one: RawBuilder<unknown>) =>
    sql`${one} between ${today} and ${addDays(today, DAYS_AFTER_TODAY)} and cancelled_on is null`;
  const neighbours = sql`
    select from tenancies as other
    where other.payment_reference = tenancies.payment_reference
      and other.room_id = tenancies.room_id and other.system_deleted_at is null
      and other.cancelled_on is null and ${neighbour}`;
  const ownMoves = sql`
    tenancy_tenants as link join tenancies on tenancies.id = link.tenancy_id
    join rooms on rooms.id = tenancies.room_id join properties on properties.id = rooms.property_id
    where link.deleted_with is null and ${isThisWeek(ownDay)}
      and daterange(tenancies.start_date, tenancies.end_date, '[]') @> ${ownDay}
      and (${ownDay} is distinct from ${day} or exists (${neighbours} and not exists (
        select from tenancy_tenants where tenancy_id = other.id and tenant_id = link.tenant_id)))`;
  const ofFirstMove = (value: RawBuilder<unknown>) =>
    sql`(select ${value} from ${ownMoves} and link.tenant_id = contacts.id order by ${ownDay} limit 1)`;

  const sources: AgendaSource[] = [
    {
      kind,
      type: 'tenancy',
      due: day,
      reason: MAIN_TENANT,
      where: () => sql`${isThisWeek(day)} and not exists (${neighbours})`,
    },
    {
      kind: `tenant_${kind}`,
      type: 'contact',
      due: ofFirstMove(ownDay),
      reason: ofFirstMove(sql`room_number || ', ' || property_name`),
      where: () => sql`id in (select link.tenant_id from ${ownMoves})`,
    },
  ];
  return sources;
}

const unsignedAgreement: AgendaSource = {
  kind: 'unsigned_agreement',
  type: 'document',
  reason: sql`case signing_status when 'draft' then 'Draft' else 'Pending signature' end`,
  where: () => sql`signing_status in ('draft', 'pending_signature')
    and document_type <> 'ID Document' and processing_status <> 'rejected'`,
};

export const agendaOn = (today: Day): Record<keyof Agenda, AgendaSource[]> => ({
  move_ins: moves(today, 'move_in', 'start_date', sql`other.end_date = tenancies.start_date - 1`),
  move_outs: moves(today, 'move_out', 'end_date', sql`other.start_date = tenancies.end_date + 1`),
  expiring_tenancies: notified('tenancy_expiry', MAIN_TENANT),
  expiring_property_leases: notified('property_lease_expiry', sql`display_id`),
  expiring_passes: [
    ...notified('visa_expiry', sql`'Visa'`),
    ...notified('student_pass_expiry', sql`'Student pass'`),
  ],
  stamp_duty_due: notified('stamp_duty_due', sql`display_id`),
  unsigned_agreements: [unsignedAgreement],
});
