import { sql } from 'kysely';
import type { ProcessingStatus, SigningStatus } from '#common/documents';
import { capitalise } from '#common/terms';
import { defineRecord } from '#platform/define';
import {
  storedValues,
  type LoadedRecord,
  type RecordColumns,
  type Stored,
} from '#platform/records';
import {
  DocumentFields,
  evolve,
  nextSigningStatuses,
  possibleFileNames,
  type Document,
  type Entity,
  type FileDetails,
} from './document.js';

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

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    documents: DocumentRow & RecordColumns;
    document_links: LinkRow;
  }
}

function linkRows({ id, state, deleted }: LoadedRecord<Document>): LinkRow[] {
  return [state.primary, ...state.supporting].map((entity) => ({
    ...entity,
    document_id: id,
    relationship_type: entity === state.primary ? 'primary' : 'supporting',
    deleted_with: deleted?.with ?? null,
  }));
}

export const documentRecord = defineRecord({
  name: 'document',
  table: 'documents',
  wording: { isIncidental: true, events: { DocumentFiled: 'checked and filed' } },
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
  deletable: true,
  restricted: { rows: sql`document_type = 'ID Document'`, to: 'write' },
  attachedTo: (ids) =>
    sql`id in (select document_id from document_links where entity_id in ${ids})`,
  // Only photos: another document on a job can be the vendor's invoice.
  sharedWithAssignee: ({ jobs, origins }) => sql`document_type = 'Photo' and id in (
    select document_id from document_links where entity_id in (${jobs} union all ${origins}))`,
  personal: {
    // The title and the file's name stay sealed, since they often hold a person's name.
    clear: [
      ...['number', 'document_type', 'signing_status', 'primary', 'supporting'],
      ...['file_id', 'file_type', 'file_size', 'bucket', 'file_path', 'checksum'],
      ...['rejection_reason', 'contact_id', 'photo_stage'],
    ],
    // A room's agreement is often named after its tenant too, so such a document has its own key.
    owner: ({ id, state: { primary } }) =>
      primary.entity_type === 'contact' ? primary.entity_id : id,
  },
  erasure: {
    events: ['DocumentErased', 'DocumentNameErased'],
    files: (document) =>
      document.erased ? possibleFileNames(document.primary.entity_id, document) : [],
  },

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
  label: (document) => document.document_title,
  searchable: (document) => [document.document_title, document.document_type, document.file_name],
  searchHeading: sql`case signing_status when 'not_applicable' then 'Documents' end`,
  minorRows: sql`document_type = 'Photo'`,
  historyFields: {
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
});
