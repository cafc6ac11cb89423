import { sql } from 'kysely';
import { RECORD_TIMES, visibleTo, type ReportingView } from '#platform/records';
import { documentRecord } from '../records/record.js';

/** Leaves out titles and file names, which people fill with anything, ID numbers included. */
export const documentsView: ReportingView = {
  name: 'documents',
  comment: 'Agreements and other files, apart from ID documents',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as D-0001'],
    document_type: ['text', 'Such as Landlord TA or Tenant TA'],
    signing_status: [
      'text',
      'draft, pending_signature, signed, expired, cancelled or not_applicable',
    ],
    processing_status: ['text', 'pending, ready or rejected'],
    entity_type: ['text', 'The kind of record that it was uploaded to'],
    entity_id: ['uuid', 'That record, which may since have been deleted'],
    ...RECORD_TIMES,
  },
  // A getter, because what a viewer may see is known only once all record types are registered.
  get query() {
    return sql`
    select documents.*, entity_type, entity_id
    from documents
    join document_links as link on link.document_id = documents.id and relationship_type = 'primary'
    where system_deleted_at is null and ${visibleTo(documentRecord, 'viewer')}`;
  },
};
