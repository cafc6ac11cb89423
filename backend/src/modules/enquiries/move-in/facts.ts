import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import type { Db } from '#platform/storage';
import { invoiceStatus } from '#modules/billing';
import { receivableOn } from '#modules/journal';

/* What other records say about a tenancy's move-in. */

const tenantsOf = (db: Db, tenancyId: string) =>
  db
    .selectFrom('tenancy_tenants as link')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .select(['contacts.id', 'contacts.label as name', 'contact_id_type', 'personal_nationality'])
    .select(['approved_by', 'approved_date', 'visa_verified'])
    .select([
      sql<boolean>`rejection_reason is not null`.as('is_rejected'),
      sql<Day | null>`greatest(visa_expiry_date, student_pass_expiry_date)`.as('pass_expires_on'),
    ])
    .where('link.tenancy_id', '=', tenancyId)
    .where('link.deleted_with', 'is', null)
    .orderBy('link.main_tenant', 'desc')
    .orderBy('contacts.number')
    .execute();

/** No table has the time of signing. A copy that came already signed counts from its upload. */
const MARKED_SIGNED_AT = sql<string>`coalesce((
  select min(at) from events
  where record_id = documents.id and type = 'SigningStatusChanged'
    and data ->> 'signing_status' = 'signed'
), documents.system_created_at)`;

const documentsOf = (db: Db, tenancyId: string) =>
  db
    .selectFrom('document_links')
    .innerJoin('documents', 'documents.id', 'document_id')
    .select(['id', 'display_id', 'document_type', 'signing_status'])
    .select(MARKED_SIGNED_AT.as('signed_at'))
    .where('entity_id', '=', tenancyId)
    .where('document_type', 'in', ['Tenant TA', 'Stamp Certificate'])
    .where('processing_status', '<>', 'rejected')
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .execute();

/** A charge can be invoiced before the rent, and is not the move-in's payment. */
const firstInvoiceOf = (db: Db, tenancyId: string, today: Day) =>
  db
    .selectFrom('invoices')
    .select(['id', 'display_id', invoiceStatus(today).as('status')])
    .select(receivableOn('invoices.id').as('outstanding'))
    .where('tenancy_id', '=', tenancyId)
    .where('kind', 'in', ['rent', 'deposit'])
    .where(invoiceStatus(today), 'not in', ['void', 'credited'])
    .orderBy('month')
    .orderBy('number')
    .executeTakeFirst();

const inspectionOf = (db: Db, tenancyId: string) =>
  db
    .selectFrom('inspections')
    .select(['id', 'display_id', 'status', 'date', 'completed_on'])
    .where((is) => is.or([is('stay_id', '=', tenancyId), is('tenancy_id', '=', tenancyId)]))
    .where('kind', '=', 'move_in')
    .where('status', '<>', 'cancelled')
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();

const ticksOf = (db: Db, tenancyId: string) =>
  db
    .selectFrom('move_in_ticks as tick')
    .leftJoin('staff', 'staff.id', 'tick.system_updated_by')
    .select(['step', 'staff.label as ticked_by', 'tick.system_updated_at as ticked_at'])
    .where('tenancy_id', '=', tenancyId)
    .where('is_ticked', '=', true)
    .execute();

export async function readFacts(db: Db, tenancyId: string, today: Day) {
  return {
    tenancy: await db
      .selectFrom('tenancies')
      .select([
        'start_date',
        'end_date',
        'monthly_rent',
        'rent_changes',
        'renews_id',
        'cancelled_on',
      ])
      .where('id', '=', tenancyId)
      .executeTakeFirstOrThrow(),
    tenants: await tenantsOf(db, tenancyId),
    documents: await documentsOf(db, tenancyId),
    invoice: await firstInvoiceOf(db, tenancyId, today),
    inspection: await inspectionOf(db, tenancyId),
    ticks: await ticksOf(db, tenancyId),
  };
}

export type Facts = Awaited<ReturnType<typeof readFacts>>;
