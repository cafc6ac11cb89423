import { recordTable } from './record-table.js';

const REQUESTS = `document_id uuid not null, status text not null, expires_at timestamptz not null,
  page_count integer not null, completed_at timestamptz, copy_status text, copy_checksum text`;

const SIGNERS = `request_id uuid not null, document_id uuid not null, contact_id uuid,
  name text not null, email text, status text not null, answered_at timestamptz,
  signed_name text, reason text, erased boolean not null`;

export const signing = `
  ${recordTable('signature_requests', REQUESTS)}
  create index on signature_requests (document_id, number);
  create unique index on signature_requests (document_id) where status in ('open', 'completed');
  create index on signature_requests (copy_status) where copy_status = 'pending';

  ${recordTable('signers', SIGNERS)}
  create index on signers (request_id);
  create index on signers (document_id);
  create index on signers (contact_id);
`;
