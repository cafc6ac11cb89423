import { sql } from 'kysely';
import type { ProcessingStatus, SigningStatus } from '../../../../../common/documents.js';
import { capitalise } from '../../../../../common/terms.js';
import {
  storedValues,
  type Folded,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import {
  evolve,
  nextSigningStatuses,
  placesOfFile,
  type Document,
  type DocumentEvent,
  type Entity,
  type FileDetails,
} from './document.js';
import { DocumentFields } from './fields.js';

export interface DocumentRow extends Stored<DocumentFields>, FileDetails {
  next_signing_statuses: SigningStatus[];
  processing_status: ProcessingStatus;
  rejection_reason: string | null;
  bucket: string | null;
  file_path: string | null;
  checksum: string | null;
  erased: boolean;
}

interface LinkRow extends Entity {
  document_id: string;
  relationship_type: 'primary' | 'supporting';
  deleted_with: string | null;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    documents: DocumentRow & RecordColumns;
    document_links: LinkRow;
  }
}

function linkRows({ id, state, deleted }: Folded<Document>): LinkRow[] {
  return [state.primary, ...state.supporting].map((entity) => ({
    ...entity,
    document_id: id,
    relationship_type: entity === state.primary ? 'primary' : 'supporting',
    deleted_with: deleted?.with ?? null,
  }));
}

export const documentRecord: RecordType<Document, DocumentEvent> = {
  name: 'document',
  noun: { one: 'document', many: 'documents' },
  displayPrefix: 'D',
  fields: DocumentFields,
  events: {
    DocumentUploaded: [],
    DocumentFiled: [],
    DocumentRejected: [],
    DocumentCorrected: [],
    SigningStatusChanged: [],
    DocumentErased: [],
    DocumentNameErased: [],
  },
  evolve,
  deletion: { deleted: 'DocumentDeleted', restored: 'DocumentRestored' },
  restricted: { rows: sql`document_type = 'ID Document'`, to: 'write' },
  personal: {
    // That leaves the title and the file's name, which often hold the person's own.
    clear: [
      ...['number', 'document_type', 'signing_status', 'primary', 'supporting'],
      ...['file_id', 'file_type', 'file_size', 'bucket', 'file_path', 'checksum'],
      ...['rejection_reason', 'contact_id'],
    ],
    // A room's agreement is often named after its tenant too, so it gets a key of its own.
    owner: ({ id, state: { primary } }) =>
      primary.entity_type === 'contact' ? primary.entity_id : id,
  },
  erasure: {
    events: ['DocumentErased', 'DocumentNameErased'],
    files: (document) =>
      document.erased ? placesOfFile(document.primary.entity_id, document) : [],
  },

  table: 'documents',
  row: (document): DocumentRow => ({
    ...storedValues(DocumentFields, document),
    next_signing_statuses: nextSigningStatuses(document),
    processing_status: document.processing_status,
    rejection_reason: document.rejection_reason ?? null,
    file_id: document.file_id,
    file_name: document.file_name,
    file_type: document.file_type,
    file_size: document.file_size,
    bucket: document.bucket ?? null,
    file_path: document.file_path ?? null,
    checksum: document.checksum ?? null,
    erased: document.erased ?? false,
  }),
  parts: [
    {
      table: 'document_links',
      owner: 'document_id',
      noun: { one: 'link to a record', many: 'links to records' },
      rows: linkRows,
    },
  ],
  resource: () => 'documents',
  label: (document) => document.document_title,
  searchable: (document) => [document.document_title, document.document_type, document.file_name],
  summaries: {
    file_name: { label: 'File name', text: (document) => document.file_name },
    links: {
      label: 'Linked to',
      text: ({ primary, supporting }, labelOf) =>
        [primary, ...supporting].map(({ entity_id }) => labelOf(entity_id)).join(', '),
    },
    processing_status: {
      label: 'File',
      text: (document) => capitalise(document.processing_status),
    },
    rejection_reason: { label: 'Reason', text: (document) => document.rejection_reason ?? null },
  },
};
