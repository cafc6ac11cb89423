import { sql } from 'kysely';
import { defineRecord } from '#platform/define';
import { Uuid, type Numbered, type RecordColumns } from '#platform/records';

class AboutTenant {
  @Uuid('Tenant', { required: true }) tenant_id!: string;
}

interface Standing {
  has_ended: boolean;
  /** How often access has been ended. A link or a session holds for one epoch. */
  epoch: number;
}

type PortalAccess = AboutTenant & Numbered & Standing;
export type AccessEventType = 'PortalLinkIssued' | 'PortalAccessEnded';

/** Whichever event comes first also says whom the record is about. */
type AccessEvent =
  | { type: AccessEventType; data: AboutTenant & Numbered }
  | { type: AccessEventType; data: Record<string, never> };

interface SignIn extends AboutTenant, Numbered {
  link_hash: string;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    portal_accesses: AboutTenant & Standing & RecordColumns;
    portal_sign_ins: Omit<SignIn, 'number'> & RecordColumns;
  }
}

function evolve(access: PortalAccess, { type, data }: AccessEvent): PortalAccess {
  const has_ended = type === 'PortalAccessEnded';
  const { epoch = 0 } = access as Partial<Standing>;
  return { ...access, ...data, has_ended, epoch: epoch + Number(has_ended) };
}

/** What staff have decided about one tenant's access. A tenant without this record has access. */
export const portalAccessRecord = defineRecord({
  name: 'portal-access',
  table: 'portal_accesses',
  noun: { one: 'portal access', many: 'portal accesses' },
  displayPrefix: 'PA',
  fields: AboutTenant,
  events: { PortalLinkIssued: [], PortalAccessEnded: [] },
  evolve,
  subjectField: 'tenant_id',
  row: ({ tenant_id, has_ended, epoch }) => ({ tenant_id, has_ended, epoch }),
  label: () => 'Portal access',
  searchable: () => [],
  minorRows: sql`true`,
  historyFields: {
    access: { label: 'Access', text: ({ has_ended }) => (has_ended ? 'Ended' : 'Open') },
  },
  wording: {
    events: {
      PortalLinkIssued: 'made a portal link for',
      PortalAccessEnded: 'ended the portal access of',
    },
  },
});

/** Uses a link up. It is in the log, so that a rebuilt database lets no link in again. */
export const portalSignInRecord = defineRecord({
  name: 'portal-sign-in',
  table: 'portal_sign_ins',
  noun: { one: 'portal sign-in', many: 'portal sign-ins' },
  displayPrefix: 'PSI',
  fields: AboutTenant,
  events: { TenantSignedIn: [] },
  evolve: (_: SignIn, event: { type: 'TenantSignedIn'; data: SignIn }) => event.data,
  isAccessLog: true,
  restricted: { rows: sql`true`, to: 'administer' },
  subjectField: 'tenant_id',
  row: ({ tenant_id, link_hash }) => ({ tenant_id, link_hash }),
  label: () => 'Portal sign-in',
  searchable: () => [],
});
