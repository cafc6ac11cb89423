import { Inject, Injectable } from '@nestjs/common';
import { DAY_MS } from '#common/calendar';
import { PORTAL_LINK_DAYS, PORTAL_ROOT } from '#common/portal';
import { LinkTokens } from '#platform/auth';
import { SETTINGS, type ServiceSettings } from '#platform/define';
import type { Db } from '#platform/storage';
import { hasAccess, readTenant, type PortalTenant } from './tenant.js';

/** An emailed link, and its session, also end when the address is corrected: it may have been a stranger's. */
function termsOf({ epoch, email }: PortalTenant, isEmailed: boolean) {
  return ['portal', epoch, isEmailed ? email?.toLowerCase() : false];
}

/** The terms on which a link or a session of this tenant's holds now. */
export const currentTerms = (tenant: PortalTenant) => [
  termsOf(tenant, false),
  termsOf(tenant, true),
];

export interface LinkOptions {
  isEmailed?: boolean;
  lifetimeMs?: number;
  /** The portal's page to open, such as `/invoices`. */
  page?: string;
}

@Injectable()
export class PortalLinks {
  constructor(
    private readonly tokens: LinkTokens,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** Undefined for somebody who has no access. Without `PUBLIC_URL`, the link is a path. */
  async make(db: Db, tenantId: string, options: LinkOptions = {}) {
    const { isEmailed = false, lifetimeMs = PORTAL_LINK_DAYS * DAY_MS, page = '' } = options;
    const tenant = await readTenant(db, tenantId);
    if (!hasAccess(tenant)) return undefined;

    const token = this.tokens.sign(tenant.id, Date.now() + lifetimeMs, termsOf(tenant, isEmailed));
    // A browser never sends a URL's fragment to a server.
    return { link: `${this.settings.publicUrl ?? ''}${PORTAL_ROOT}${page}#${token}`, token };
  }

  /** Whose link it is, and on which terms. It may have been used. */
  async check(db: Db, token: string) {
    const link = this.tokens.read(token);
    const tenant = link && (await readTenant(db, link.id));
    if (!link || !hasAccess(tenant)) return undefined;

    const terms = currentTerms(tenant).find(link.isSignedFor);
    return terms && { tenant, terms };
  }
}
