import { sql } from 'kysely';
import type { RequestStatus } from '#common/signing';
import { termName } from '#common/terms';
import { defineRecord } from '#platform/define';
import { Uuid, type LoadedRecord, type Numbered, type RecordColumns } from '#platform/records';

class SignatureRequestFields {
  @Uuid('Document', { required: true, fixed: true }) document_id!: string;
}

interface Requested extends SignatureRequestFields, Numbered {
  expires_at: string;
  page_count: number;
}

interface Progress {
  status: Exclude<RequestStatus, 'expired'>;
  completed_at: string | null;
  /** Null until everybody has signed. */
  copy_status: 'pending' | 'ready' | 'erased' | null;
  copy_checksum: string | null;
}

export type SignatureRequest = Requested & Progress;
export type LoadedRequest = LoadedRecord<SignatureRequest>;

type RequestEvent =
  | { type: 'SignaturesRequested'; data: Requested }
  | { type: 'SignatureRequestCompleted'; data: { completed_at: string } }
  | { type: 'SignedCopyFiled'; data: { copy_checksum: string } }
  | {
      type: 'SignatureRequestDeclined' | 'SignatureRequestWithdrawn' | 'SignedCopyRemoved';
      data: Record<string, never>;
    };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    signature_requests: SignatureRequest & RecordColumns;
  }
}

const EFFECTS: Record<RequestEvent['type'], Partial<Progress>> = {
  SignaturesRequested: {
    status: 'open',
    completed_at: null,
    copy_status: null,
    copy_checksum: null,
  },
  SignatureRequestCompleted: { status: 'completed', copy_status: 'pending' },
  SignatureRequestDeclined: { status: 'declined' },
  SignatureRequestWithdrawn: { status: 'withdrawn' },
  SignedCopyFiled: { copy_status: 'ready' },
  SignedCopyRemoved: { copy_status: 'erased', copy_checksum: null },
};

export const SIGNED_COPY_BUCKET = 'signed-copies';

export const signedCopyNameOf = (requestId: string) => `${SIGNED_COPY_BUCKET}/${requestId}.pdf`;

/** One round of signing. A document has at most one that is open or completed, and that is its latest. */
export const requestRecord = defineRecord({
  name: 'signature-request',
  table: 'signature_requests',
  displayPrefix: 'SR',
  fields: SignatureRequestFields,
  events: {
    SignaturesRequested: [],
    SignatureRequestCompleted: [],
    SignatureRequestDeclined: [],
    SignatureRequestWithdrawn: [],
    SignedCopyFiled: [],
    SignedCopyRemoved: [],
  },
  evolve: (request: SignatureRequest, { type, data }: RequestEvent) => ({
    ...request,
    ...data,
    ...EFFECTS[type],
  }),
  subjectField: 'document_id',
  attachedTo: (ids) => sql`document_id in ${ids}`,
  row: (request) => request,
  label: () => 'Signature request',
  searchable: () => [],
  minorRows: sql`true`,
  historyFields: {
    status: { label: 'Status', text: ({ status }) => termName(status) },
    copy_checksum: { label: 'SHA-256 of the signed copy', text: (one) => one.copy_checksum },
  },
  wording: {
    isIncidental: true,
    events: {
      SignaturesRequested: 'requested signatures on',
      SignatureRequestWithdrawn: 'withdrew the request for signatures on',
      SignedCopyFiled: 'filed the signed copy of',
    },
  },
});
