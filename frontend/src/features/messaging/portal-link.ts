import { postJson } from '../../api/data-provider';
import type { PortalLink } from '../../api/generated/types';

/** Without `PUBLIC_URL`, the server answers with a path. */
export async function makePortalLink(tenantId: string): Promise<string | null> {
  const { link } = await postJson<PortalLink>(`tenants/${tenantId}/portal-link`);
  return link && new URL(link, location.origin).href;
}
