import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { PROCESSING_STATUSES } from '#common/documents';
import { TICKET_CATEGORIES, TICKET_STATUSES } from '#common/operations';
import { OptionalText } from '#platform/api';
import type { Db } from '#platform/storage';
import { findOwn, isEnteredSince, onOwnAccounts, type PortalTenant } from '../access/tenant.js';

export class PortalTicketSummary {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'TK-0001' }) ticket_number!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ enum: TICKET_CATEGORIES }) category!: string;
  @ApiProperty({ enum: TICKET_STATUSES }) status!: string;
  @ApiProperty({ format: 'date-time' }) reported_at!: string;
  @ApiProperty({ description: 'The latest comment is from staff' }) has_reply!: boolean;
}

class PortalComment {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty() text!: string;
  @ApiProperty({ format: 'date-time' }) written_at!: string;
  @OptionalText("A tenant's name. Null for staff") author!: string | null;
  @ApiProperty() is_own!: boolean;
}

class PortalPhoto {
  @ApiProperty({ format: 'uuid', description: 'For `/api/portal/photos/:id`' }) id!: string;
  @ApiProperty({ enum: PROCESSING_STATUSES }) processing_status!: string;
}

export class PortalTicket extends PortalTicketSummary {
  @OptionalText('Only of a ticket that a tenant reported') description!: string | null;
  @ApiProperty({ type: [PortalComment], description: 'Oldest first' }) comments!: PortalComment[];
  @ApiProperty({ type: [PortalPhoto], description: 'Those that tenants added' })
  photos!: PortalPhoto[];
}

const isTenant = (column: string) =>
  sql`exists (select from contacts where contacts.id = ${sql.ref(column)})`;

/** What a tenant who has left reported is not for those who came after them. */
const ownTickets = (tenant: PortalTenant) => sql`tickets
  where visible_to_tenant and not erased and system_deleted_at is null and ${onOwnAccounts(
    tenant,
    (account) => sql`system_created_by = ${tenant.id} or ${isEnteredSince(account)}
      and (system_created_by = any(${account.tenant_ids}) or not ${isTenant('tickets.system_created_by')})`,
  )}`;

const SHARED_COMMENTS = sql`comments
  where entity_id = tickets.id and comments.visible_to_tenant and comments.system_deleted_at is null`;

/** A photo that staff took may show a flatmate's things. */
const TENANTS_PHOTOS = sql`documents
  where documents.id in (select document_id from document_links where entity_id = tickets.id)
    and document_type = 'Photo' and documents.system_deleted_at is null
    and ${isTenant('documents.system_created_by')}`;

/** A tenant reported it, and nothing has been said about it or done to it since. */
export const IS_UNREAD_REPORT = sql`status = 'open' and version = 1 and ${isTenant('tickets.system_created_by')}
  and not exists (select from ${SHARED_COMMENTS})
  and not exists (select from maintenance where ticket_id = tickets.id)`;

/** When the latest shared comment was written, if a tenant wrote it. */
export const UNANSWERED_SINCE = sql`(
  select case when ${isTenant('comments.author_id')} then written_at end
  from ${SHARED_COMMENTS} order by written_at desc, number desc limit 1)`;

const SUMMARY = sql`id, display_id as ticket_number, title, category, status, system_created_at as reported_at,
  exists (select from ${SHARED_COMMENTS}) and ${UNANSWERED_SINCE} is null as has_reply`;

export async function readTickets(db: Db, tenant: PortalTenant, id?: string) {
  const { rows } = await sql<PortalTicketSummary>`
    select ${SUMMARY} from ${ownTickets(tenant)} and ${id ? sql`id = ${id}` : sql`true`}
    order by status = 'resolved', number desc`.execute(db);
  return rows;
}

export function readTicket(db: Db, tenant: PortalTenant, key: string): Promise<PortalTicket> {
  return findOwn('Report', key, async (id) => {
    const { rows } = await sql<PortalTicket>`
      select ${SUMMARY},
        case when ${isTenant('tickets.system_created_by')} then description end as description,
        (select coalesce(json_agg(json_build_object(
            'id', id, 'text', text, 'written_at', written_at,
            'author', (select label from contacts where contacts.id = author_id),
            'is_own', author_id is not distinct from ${tenant.id}) order by written_at, number), '[]')
          from ${SHARED_COMMENTS}) as comments,
        (select coalesce(json_agg(json_build_object(
            'id', id, 'processing_status', processing_status) order by number), '[]')
          from ${TENANTS_PHOTOS}) as photos
      from ${ownTickets(tenant)} and id = ${id}`.execute(db);
    return rows;
  });
}

export function findPhoto(db: Db, tenant: PortalTenant, key: string) {
  return findOwn('Photo', key, async (id) => {
    const { rows } = await sql<{ id: string }>`
      select ${id}::uuid as id from ${ownTickets(tenant)}
        and exists (select from ${TENANTS_PHOTOS} and documents.id = ${id})`.execute(db);
    return rows;
  });
}
