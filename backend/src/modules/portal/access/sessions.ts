import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DAY_MS } from '#common/calendar';
import { hashOfSecret, RateLimiter, Secret, TenantSessions } from '#platform/auth';
import { NotAuthenticated } from '#platform/errors';
import { checksumOf, Database, type Db } from '#platform/storage';
import { currentTerms } from './links.js';
import { hasAccess, readTenant, type PortalTenant } from './tenant.js';

const TOKEN_PREFIX = 'rlp_';
const SESSION_MS = 30 * DAY_MS;
const WRITES = { name: 'portal writes', perHour: 60 };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    portal_sessions: { hash: string; tenant_id: string; terms: string; expires_at: string };
  }
}

const checksumOfTerms = (terms: unknown[]) => checksumOf(JSON.stringify(terms));

export async function endPortalSessions(db: Db, tenantId: string): Promise<void> {
  await db.deleteFrom('portal_sessions').where('tenant_id', '=', tenantId).execute();
}

/** Sessions are not events: losing them costs only a new link. */
@Injectable()
export class PortalSessions extends TenantSessions {
  constructor(
    private readonly db: Database,
    private readonly limiter: RateLimiter,
  ) {
    super();
  }

  async open(tenantId: string, terms: unknown[]) {
    const token = new Secret(TOKEN_PREFIX);
    const expiresAt = Date.now() + SESSION_MS;
    await sql`
      with swept as (delete from portal_sessions where expires_at < ${new Date()})
      insert into portal_sessions (hash, tenant_id, terms, expires_at)
      values (${token.hash}, ${tenantId}, ${checksumOfTerms(terms)}, ${new Date(expiresAt)})
    `.execute(this.db);
    return { access_token: token.text, expires_at: Math.floor(expiresAt / 1000) };
  }

  async close(token: string): Promise<void> {
    await this.db.deleteFrom('portal_sessions').where('hash', '=', hashOfSecret(token)).execute();
  }

  /** The tenant's access is worked out for every request, so that it ends at once. */
  async authenticate(token: string | null, isWrite: boolean): Promise<PortalTenant> {
    const session = await this.db
      .selectFrom('portal_sessions')
      .select(['tenant_id', 'terms'])
      .where('hash', '=', hashOfSecret(token ?? ''))
      .where('expires_at', '>', new Date().toISOString())
      .executeTakeFirst();
    const tenant = session && (await readTenant(this.db, session.tenant_id));
    if (!session || !hasAccess(tenant)) throw new NotAuthenticated();
    if (!currentTerms(tenant).map(checksumOfTerms).includes(session.terms))
      throw new NotAuthenticated();

    if (isWrite) await this.limiter.count(WRITES, tenant.id);
    return tenant;
  }
}
