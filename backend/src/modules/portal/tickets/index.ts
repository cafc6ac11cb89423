import { Param, Post, Req, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiProperty } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { sql } from 'kysely';
import { FILE_TYPES } from '#common/files';
import { MAX_TICKET_PHOTOS } from '#common/portal';
import {
  AcceptsFile,
  contextOfRequest,
  findContentError,
  receiveFile,
  sendFile,
  Submitted,
  unsupportedFile,
  type Submission,
} from '#platform/api';
import { Access, SignedInTenant } from '#platform/auth';
import { commandOf, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import {
  givenValues,
  Notes,
  parseInput,
  PickFields,
  Uuid,
  type NotificationRule,
} from '#platform/records';
import { Database, type Db } from '#platform/storage';
import { CreateComment } from '#modules/comments';
import { acceptPhoto, addDocument, DocumentContent } from '#modules/documents';
import { TicketFields, ticketRecord, tickets } from '#modules/operations';
import { PortalRoutes, TenantFile, TenantRead, TenantWrite } from '../access/routes.js';
import { ownAccount, type PortalTenant } from '../access/tenant.js';
import {
  findPhoto,
  IS_UNREAD_REPORT,
  PortalTicket,
  PortalTicketSummary,
  readTicket,
  readTickets,
  UNANSWERED_SINCE,
} from './read.js';

class ReportProblem extends PickFields(TicketFields, [
  'title',
  'description',
  'category',
  'may_enter',
]) {
  @Uuid('Tenancy', { description: 'For a tenant who has several accounts' }) tenancy_id?:
    string | null;
}

class PortalReply {
  @Notes('Reply', { required: true }) text!: string;
}

class PortalPhotoUpload {
  @ApiProperty({ type: 'string', format: 'binary' }) file!: unknown;
}

/** Each write is the ordinary command, with only the values that a tenant may choose. */
@PortalRoutes()
class PortalTicketController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly content: DocumentContent,
  ) {}

  @TenantRead('tickets', [PortalTicketSummary], 'Their tickets, the unresolved ones first')
  list(@SignedInTenant() tenant: PortalTenant) {
    return readTickets(this.db, tenant);
  }

  @TenantRead('tickets/:id', PortalTicket, 'A ticket, with the comments that are shared with them')
  read(@Param('id') key: string, @SignedInTenant() tenant: PortalTenant) {
    return readTicket(this.db, tenant, key);
  }

  @TenantWrite('tickets', ReportProblem, PortalTicket, 'Report a problem')
  async report(@Submitted() { body, context }: Submission, @SignedInTenant() tenant: PortalTenant) {
    const report = parseInput(ReportProblem, body);
    const { id, property_id, is_former } = await ownAccount(tenant, report.tenancy_id);
    if (is_former) throw new Conflict('Your tenancy has ended, so please contact us directly');

    const ticket = { ...givenValues(ReportProblem, report), tenancy_id: id, property_id };
    const { ids } = await this.dispatcher.dispatch(commandOf(tickets, 'create'), ticket, context);
    return readTicket(this.db, tenant, ids[0] ?? '');
  }

  @TenantWrite('tickets/:id/comments', PortalReply, PortalTicket, 'Reply on a ticket')
  async reply(
    @Submitted() { key = '', body, context }: Submission,
    @SignedInTenant() tenant: PortalTenant,
  ) {
    const { id } = await readTicket(this.db, tenant, key);
    const { text } = parseInput(PortalReply, body);
    const comment = { entity_type: 'ticket', entity_id: id, text, visible_to_tenant: true };
    await this.dispatcher.dispatch(CreateComment, comment, context);
    return readTicket(this.db, tenant, id);
  }

  @Post('tickets/:id/photos')
  @Access('tenant')
  @ApiOperation({ summary: 'Add a photo to a ticket' })
  @AcceptsFile(PortalPhotoUpload)
  @ApiCreatedResponse({ type: PortalTicket })
  async addPhoto(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Req() request: Request,
  ) {
    const { id } = await readTicket(this.db, tenant, key);
    const file = await acceptPhoto((await receiveFile(request, { types: FILE_TYPES })).file);
    const contentError = await findContentError(file);
    if (contentError) throw unsupportedFile(contentError);

    async function precondition(db: Db) {
      const { photos } = await readTicket(db, tenant, id);
      if (
        photos.filter((photo) => photo.processing_status !== 'rejected').length < MAX_TICKET_PHOTOS
      )
        return;
      throw new Conflict(`A report can have at most ${MAX_TICKET_PHOTOS} photos`);
    }
    await addDocument(
      this.dispatcher,
      { ...contextOfRequest(request), precondition },
      {
        file_name: file.name,
        content: file.content,
        document_type: 'Photo',
        photo_stage: 'before',
        entity_type: 'ticket',
        entity_id: id,
      },
    );
    return readTicket(this.db, tenant, id);
  }

  @TenantFile('photos/:id', 'A small JPEG of a photo')
  async photo(
    @Param('id') key: string,
    @SignedInTenant() tenant: PortalTenant,
    @Res() response: Response,
  ) {
    const { id } = await findPhoto(this.db, tenant, key);
    await sendFile(response, await this.content.openThumbnail(id), { inline: true });
  }
}

const tenantReported: NotificationRule = {
  kind: 'tenant_reported',
  type: ticketRecord,
  importance: () => sql`60`,
  isAboutWork: true,
  where: () => IS_UNREAD_REPORT,
  message: () => 'New report from a tenant',
};

/** It ends with a shared reply, with a change to the ticket, or after two weeks, since "Thanks" needs neither. */
const tenantReplied: NotificationRule = {
  kind: 'tenant_replied',
  type: ticketRecord,
  occurrence: UNANSWERED_SINCE,
  importance: () => sql`55`,
  where: (today) => sql`id in (
      select entity_id from comments where visible_to_tenant and written_at > ${today}::date - 14)
    and ${UNANSWERED_SINCE} > system_updated_at`,
  message: () => 'The tenant has replied',
};

export const ticketsFeature: Feature = {
  controllers: [PortalTicketController],
  notifications: [tenantReported, tenantReplied],
};
