import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { DOCUMENT_TYPES } from '#common/documents';
import { publicTitleOf } from '#common/signing';
import { CREATED_ON } from '#platform/records';
import type { Db } from '#platform/storage';
import { invoiceStatus, LINE_DESCRIPTIONS } from '#modules/billing';
import { receivableOn } from '#modules/journal';
import { documentsSignedBy } from '#modules/signing';
import { isEnteredSince, isSince, onOwnAccounts, type PortalTenant } from '../access/tenant.js';
import type { PortalDocument, PortalInvoice, PortalReceipt } from './views.js';

/* A tenant's lists. A file is served only if its list has it, so the two cannot disagree. */

const DATE = sql`date`;
const withId = (id?: string) => (id ? sql`id = ${id}` : sql`true`);

export async function readInvoices(db: Db, tenant: PortalTenant, id?: string) {
  const isOwn = onOwnAccounts(
    tenant,
    (account) => sql`tenant_id = ${tenant.id}
      or ${isSince(account, DATE)} and coalesce(tenant_id = any(${account.tenant_ids}), true)`,
  );
  const { rows } = await sql<PortalInvoice>`
    select id, display_id as invoice_number, ${LINE_DESCRIPTIONS} as description, date, due_date, total,
      ${receivableOn('invoices.id')} as outstanding, ${invoiceStatus(dayInSingapore())} as status
    from invoices where ${isOwn} and ${withId(id)}
    order by date desc, number desc`.execute(db);
  return rows;
}

export async function readReceipts(db: Db, tenant: PortalTenant, id?: string) {
  const { rows } = await sql<PortalReceipt>`
    select id, display_id as receipt_number, date, amount, payment_method,
      case when is_returned then 'returned' when voided_on is null then 'received' else 'void' end as status
    from receipts where ${onOwnAccounts(tenant, (account) => isSince(account, DATE))} and ${withId(id)}
    order by date desc, number desc`.execute(db);
  return rows;
}

/** One that is filed under the room, or under another tenant, may be somebody else's, unless they signed it. */
function agreementsOf(tenant: PortalTenant) {
  const ofTenancy = onOwnAccounts(tenant, isEnteredSince);
  const titles = DOCUMENT_TYPES.map((type) => sql`when ${type} then ${publicTitleOf(type)}`);
  return sql`
    select id, 'agreement' as kind, ${CREATED_ON} as date, 'agreements/' || id || '/file' as path,
      case document_type ${sql.join(titles, sql` `)} end as title
    from documents join (
      select document_id as id, entity_id as tenancy_id from document_links where relationship_type = 'primary'
    ) as link using (id)
    where (id in ${documentsSignedBy(tenant.id)} and signing_status <> 'cancelled'
        or (tenancy_id = ${tenant.id} or ${ofTenancy})
          and document_type in ('Tenant TA', 'Tenant LOI') and signing_status in ('signed', 'expired'))
      and processing_status = 'ready' and system_deleted_at is null`;
}

export async function readDocuments(
  db: Db,
  tenant: PortalTenant,
  only?: { kind: string; id: string },
) {
  const { rows } = await sql<PortalDocument>`
    select * from (
      ${agreementsOf(tenant)}
      union all
      select id, 'inspection', completed_on, 'inspections/' || id || '/pdf', label from inspections
      where ${onOwnAccounts(tenant, (account) => isSince(account, sql`completed_on`))}
        and status = 'completed' and system_deleted_at is null
      union all
      select id, 'settlement', date, 'settlements/' || id || '/pdf', 'Deposit settlement' from settlements
      where ${onOwnAccounts(tenant, (account) => isSince(account, DATE))} and voided_on is null
    ) as papers
    where ${withId(only?.id)} and kind = coalesce(${only?.kind ?? null}, kind)
    order by date desc, id desc`.execute(db);
  return rows;
}
