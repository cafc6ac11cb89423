import { Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import {
  ActionRoute,
  OptionalText,
  ReadRoute,
  RecordsApi,
  Submitted,
  type Submission,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { action, RecordCommand, ResourceRoutes, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Dispatcher, type UnitOfWork } from '#platform/eventing';
import { Database } from '#platform/storage';
import { tenants } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { PortalLinks } from './links.js';
import { portalAccessRecord, type AccessEventType } from './records.js';
import { endPortalSessions } from './sessions.js';
import { readTenant } from './tenant.js';

/* What staff can do about a tenant's access. */

class PortalLink {
  @OptionalText('A path, unless `PUBLIC_URL` is set. Null only for a repeat after access has ended')
  link!: string | null;
  @OptionalText('For `POST /api/portal/auth`') token!: string | null;
}

const ACCESS_STATUSES = ['open', 'ended', 'no_account'] as const;

class PortalAccess {
  @ApiProperty({ enum: ACCESS_STATUSES }) status!: (typeof ACCESS_STATUSES)[number];
  @ApiProperty({ type: String, format: 'date-time', nullable: true }) last_signed_in_at!:
    string | null;
}

async function record(work: UnitOfWork, tenant_id: string, type: AccessEventType) {
  const row = await work.db
    .selectFrom('portal_accesses')
    .select('id')
    .where('tenant_id', '=', tenant_id)
    .executeTakeFirst();
  const access = row && (await work.load(portalAccessRecord, row));
  if (access) work.record(portalAccessRecord, access.id, [{ type, data: {} }]);
  else await work.create(portalAccessRecord, { type, data: { tenant_id } });
  return tenant_id;
}

/** Also gives access back to somebody whose access was ended. */
class IssuePortalLink extends RecordCommand {}

const issueLink = action(IssuePortalLink, async (work, { id }) => {
  if (!(await readTenant(work.db, id))?.accounts.length) {
    throw new Conflict(
      'They have no portal: they are on no tenancy now, or its account was settled over 90 days ago',
    );
  }
  return record(work, id, 'PortalLinkIssued');
});

class EndPortalAccess extends RecordCommand {}

const endAccess = action(EndPortalAccess, async (work, { id }) => {
  if ((await readTenant(work.db, id))?.has_ended) return id;

  await endPortalSessions(work.db, id);
  return record(work, id, 'PortalAccessEnded');
});

@ResourceRoutes('tenants')
class PortalAccessController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly links: PortalLinks,
  ) {}

  @ReadRoute(':id/portal-access', PortalAccess, 'Whether they can use the portal')
  async read(@Param('id') key: string, @SignedIn() by: Caller) {
    return this.accessOf(await this.api.liveId(tenants, key, by.role));
  }

  @ActionRoute('portal-link', IssuePortalLink, PortalLink)
  async issue(@Submitted() { key = '', body, context }: Submission): Promise<PortalLink> {
    const id = await this.api.liveId(tenants, key, context.actor?.role);
    await this.dispatcher.dispatch(IssuePortalLink, body, context, { id });
    return (await this.links.make(this.db, id)) ?? { link: null, token: null };
  }

  @ActionRoute('end-portal-access', EndPortalAccess, PortalAccess)
  async end(@Submitted() { key = '', body, context }: Submission) {
    const id = await this.api.liveId(tenants, key, context.actor?.role);
    await this.dispatcher.dispatch(EndPortalAccess, body, context, { id });
    return this.accessOf(id);
  }

  private async accessOf(id: string): Promise<PortalAccess> {
    const tenant = await readTenant(this.db, id);
    const { last } = await this.db
      .selectFrom('portal_sign_ins')
      .select(sql<string | null>`max(system_created_at)`.as('last'))
      .where('tenant_id', '=', id)
      .executeTakeFirstOrThrow();
    const standing = tenant?.has_ended ? 'ended' : 'open';
    return { status: tenant?.accounts.length ? standing : 'no_account', last_signed_in_at: last };
  }
}

export const accessFeature: Feature = {
  records: [portalAccessRecord],
  controllers: [PortalAccessController],
  providers: [issueLink.handler, endAccess.handler],
  // A session must not work again after a restore.
  deletionRules: [
    { type: contactRecord, onDelete: (work, { id }) => endPortalSessions(work.db, id) },
  ],
  erasureRules: [{ onErase: (work, { id }) => endPortalSessions(work.db, id) }],
};
