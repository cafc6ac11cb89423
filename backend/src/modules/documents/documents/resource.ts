import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import {
  DOCUMENT_TYPES,
  PROCESSING_STATUSES,
  SIGNING_STATUSES,
  type ProcessingStatus,
  type SigningStatus,
} from '../../../../../common/documents.js';
import { FILE_TYPES, type FileType } from '../../../../../common/files.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  fieldNames,
  RecordView,
  SYSTEM_COLUMNS,
  type Resource,
} from '../../../platform/index.js';
import { DocumentFields } from './fields.js';
import { fileKind } from './file-kind.js';
import {
  DocumentLink,
  entityFilter,
  entityTypeFilter,
  linkedRecordMatches,
  linksOfDocument,
} from './links.js';
import { documentRecord } from './projection.js';

const MaybeText = (description: string) =>
  ApiProperty({ type: String, nullable: true, description });

export class DocumentView extends RecordView(DocumentFields) {
  @ApiProperty({ example: 'D-0001' }) document_id!: string;
  @MaybeText('Landlord or Tenant, by its type') document_category!: string | null;

  @ApiProperty({ enum: SIGNING_STATUSES, isArray: true })
  next_signing_statuses!: SigningStatus[];

  @ApiProperty({ enum: PROCESSING_STATUSES }) processing_status!: ProcessingStatus;
  @MaybeText('Why the file was rejected') rejection_reason!: string | null;

  @ApiProperty() file_name!: string;
  @ApiProperty({ enum: FILE_TYPES }) file_type!: FileType;
  @ApiProperty({ type: 'integer', description: 'Bytes' }) file_size!: number;
  @MaybeText('Set once it is ready') bucket!: string | null;
  @MaybeText('Its name in the bucket') file_path!: string | null;
  @MaybeText('SHA-256 in hexadecimal, set once it is ready') checksum!: string | null;

  @MaybeText('A member of staff') uploaded_by!: string | null;
  @ApiProperty({ enum: ['active', 'deleted'] }) system_status!: 'active' | 'deleted';
  @ApiProperty({ type: [DocumentLink] }) links!: DocumentLink[];
}

const category = sql<string | null>`substring(document_type from '^(Landlord|Tenant)')`;
const systemStatus = sql<'active' | 'deleted'>`
  case when system_deleted_at is null then 'active' else 'deleted' end`;

export const documents: Resource<DocumentView> = {
  name: 'documents',
  type: documentRecord,
  view: DocumentView,
  displayIdField: 'document_id',
  sorts: {
    document_title: byText('document_title'),
    document_type: byColumn('document_type'),
    signing_status: () => sql`array_position(${SIGNING_STATUSES}::text[], signing_status)`,
    file_size: byColumn('file_size'),
  },
  filters: {
    entity_id: entityFilter,
    entity_type: entityTypeFilter,
    document_type: choiceFilter('document_type', DOCUMENT_TYPES),
    signing_status: choiceFilter('signing_status', SIGNING_STATUSES),
    processing_status: choiceFilter('processing_status', PROCESSING_STATUSES),
    file_kind: choiceFilter(fileKind, ['image', 'text']),
    file_type: choiceFilter('file_type', FILE_TYPES),
  },
  alsoMatches: (pattern) => [linkedRecordMatches(pattern)],

  select: (db, ids) =>
    db
      .selectFrom('documents')
      .select([...SYSTEM_COLUMNS, 'display_id as document_id', ...fieldNames(DocumentFields)])
      .select(['next_signing_statuses', 'processing_status', 'rejection_reason'])
      .select(['file_name', 'file_type', 'file_size', 'bucket', 'file_path', 'checksum'])
      .select(['system_created_by as uploaded_by', category.as('document_category')])
      .select([systemStatus.as('system_status'), linksOfDocument.as('links')])
      .where('id', '=', anyOf(ids)),
};
