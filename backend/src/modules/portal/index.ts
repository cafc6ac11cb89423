import type { Feature } from '#platform/define';
import { accessFeature } from './access/management.js';
import { signInFeature } from './access/sign-in.js';
import { accountsFeature } from './accounts/index.js';
import { ticketsFeature } from './tickets/index.js';

export { PortalLinks, type LinkOptions } from './access/links.js';
export { hasAccess, readTenant } from './access/tenant.js';
export { readTickets } from './tickets/read.js';

/** What tenants see and do for themselves. */
/**
 * Each request works out afresh which accounts are the tenant's, and a file is served only if one
 * of their lists has it.
 *
 * - Writes are the ordinary commands, with the tenant as their author. `isolation.test.ts` calls
 *   every route with other tenants' ids.
 */
export const portal: Feature[] = [signInFeature, accessFeature, accountsFeature, ticketsFeature];
