import { recordTable } from './record-table.js';

const ACCESSES =
  'tenant_id uuid not null unique, has_ended boolean not null, epoch integer not null';

export const portal = `
  ${recordTable('portal_accesses', ACCESSES)}

  ${recordTable('portal_sign_ins', 'tenant_id uuid not null, link_hash text not null unique')}
  create index on portal_sign_ins (tenant_id);

  create table portal_sessions (
    hash text primary key,
    tenant_id uuid not null,
    terms text not null,
    expires_at timestamptz not null
  );
  create index on portal_sessions (tenant_id);
  create index on portal_sessions (expires_at);

  alter table tickets add column visible_to_tenant boolean not null default false;
  alter table tasks add column tenant_request text;
  create index on comments (written_at) where visible_to_tenant;
`;
