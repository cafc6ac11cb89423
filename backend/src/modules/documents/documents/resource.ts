import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import {
  DOCUMENT_TYPES,
  PHOTO_STAGES,
  PROCESSING_STATUSES,
  SIGNING_STATUSES,
  type ProcessingStatus,
  type SigningStatus,
} from '#common/documents';
import { FILE_TYPES, IMAGE_FILE_TYPES, type FileType } from '#common/files';
import {
  byColumn,
  byText,
  choiceFilter,
  dayFilter,
  flagFilter,
  idFilter,
  RecordView,
  type Filter,
} from '#platform/api';
import { defineResource, subjectTypeFilter } from '#platform/define';
import { CREATED_ON, subjectTypes } from '#platform/records';
import { DocumentFields } from '../records/document.js';
import { documentRecord } from '../records/record.js';
import { correctDocument } from './commands.js';
import { DocumentLink, byLink, linkedRecordMatches, linksOfDocument } from './links.js';
import { placeFilter } from './place-filter.js';
import { documentsView } from './reporting.js';
import {
  nextStatusesByHand,
  signatureProgress,
  SignatureProgress,
  signatureRecordsOf,
} from './signatures.js';

const NullableText = (description: string) =>
  ApiProperty({ type: String, nullable: true, description });

export class DocumentView extends RecordView(DocumentFields) {
  @ApiProperty({ example: 'D-0001' }) document_id!: string;
  @NullableText('Landlord or Tenant, by its type') document_category!: string | null;

  @ApiProperty({ enum: SIGNING_STATUSES, isArray: true })
  next_signing_statuses!: SigningStatus[];

  @ApiProperty({ enum: PROCESSING_STATUSES }) processing_status!: ProcessingStatus;
  @NullableText('Why the file was rejected') rejection_reason!: string | null;

  @ApiProperty() file_name!: string;
  @ApiProperty({ enum: FILE_TYPES }) file_type!: FileType;
  @ApiProperty({ type: 'integer', description: 'Bytes' }) file_size!: number;
  @NullableText('Set once it is ready') bucket!: string | null;
  @NullableText('Its name in the bucket') file_path!: string | null;
  @NullableText('SHA-256 in hexadecimal, set once it is ready') checksum!: string | null;

  @NullableText('A member of staff, or a tenant in the portal') uploaded_by!: string | null;
  @ApiProperty({ enum: ['active', 'deleted'] }) system_status!: 'active' | 'deleted';
  @ApiProperty({ type: [DocumentLink] }) links!: DocumentLink[];

  @ApiProperty({ type: SignatureProgress, nullable: true, description: 'Of its latest request' })
  signatures!: SignatureProgress | null;
}

/** Whether a row of `documents` is an image or a text. Null until its file has been checked. */
export const fileKind = () => sql`
  case when processing_status <> 'ready' then null
    when file_type = any(${IMAGE_FILE_TYPES}) then 'image'
    else 'text' end`;

export const IS_AGREEMENT = sql`(signing_status <> 'not_applicable')`;

/** A record's own documents, and its children's agreements. A room keeps its agreements to itself. */
const shownOn: Filter = {
  ...idFilter('entity_id'),
  where(ids) {
    const children = subjectTypes().flatMap(({ name, table, parent }) =>
      parent && name !== 'room'
        ? sql`select id from ${sql.table(table)}
            where ${sql.ref(parent.field)} = any(${ids}) and system_deleted_at is null`
        : [],
    );
    return sql`id in (
      select document_id from document_links where entity_id = any(${ids})
      union all
      select document_id from document_links join documents on id = document_id
      where ${IS_AGREEMENT} and entity_id in (${sql.join(children, sql` union all `)}))`;
  },
};

const category = sql<string | null>`substring(document_type from '^(Landlord|Tenant)')`;
const systemStatus = sql<'active' | 'deleted'>`
  case when system_deleted_at is null then 'active' else 'deleted' end`;

export const documents = defineResource(documentRecord, {
  view: DocumentView,
  ownView: {
    fields: [
      ...['document_id', 'document_title', 'document_type', 'photo_stage', 'uploaded_by'],
      ...['processing_status', 'rejection_reason', 'file_name', 'file_type', 'file_size'],
    ],
    listedBy: ['entity_id', 'is_photo', 'from', 'to'],
  },
  displayIdField: 'document_id',
  select: (query) =>
    query
      .select([
        nextStatusesByHand().as('next_signing_statuses'),
        signatureProgress().as('signatures'),
      ])
      .select(['processing_status', 'rejection_reason'])
      .select(['file_name', 'file_type', 'file_size', 'bucket', 'file_path', 'checksum'])
      .select(['system_created_by as uploaded_by', category.as('document_category')])
      .select([systemStatus.as('system_status'), linksOfDocument().as('links')]),
  related: signatureRecordsOf,
  sorts: {
    document_title: byText('document_title'),
    document_type: byColumn('document_type'),
    signing_status: () => sql`array_position(${SIGNING_STATUSES}::text[], signing_status)`,
    file_size: byColumn('file_size'),
  },
  filters: {
    entity_id: byLink(idFilter('entity_id')),
    entity_type: byLink(subjectTypeFilter('document')),
    document_type: choiceFilter('document_type', DOCUMENT_TYPES),
    signing_status: choiceFilter('signing_status', SIGNING_STATUSES),
    processing_status: choiceFilter('processing_status', PROCESSING_STATUSES),
    file_kind: choiceFilter(fileKind, ['image', 'text']),
    file_type: choiceFilter('file_type', FILE_TYPES),
    is_agreement: flagFilter(() => IS_AGREEMENT),
    is_photo: flagFilter(() => sql`(document_type = 'Photo')`),
    photo_stage: choiceFilter('photo_stage', PHOTO_STAGES),
    shown_on: shownOn,
    property_id: byLink(placeFilter('property')),
    room_id: byLink(placeFilter('room')),
    from: dayFilter((day) => sql`${CREATED_ON} >= ${day}`),
    to: dayFilter((day) => sql`${CREATED_ON} <= ${day}`),
  },
  alsoMatches: (pattern) => [linkedRecordMatches(pattern)],
  correct: correctDocument,
  reporting: [documentsView],
});
