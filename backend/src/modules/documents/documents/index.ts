import { Post, Query, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Request } from 'express';
import { DOCUMENT_TYPES } from '#common/documents';
import { FILE_TYPES } from '#common/files';
import {
  AcceptsFile,
  contextOfRequest,
  findContentError,
  receiveFile,
  RecordsApi,
  unsupportedFile,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { matchOption, type NotificationRule } from '#platform/records';
import { exportColumnRules } from '#modules/exports';
import { acceptPhoto } from '../photos/accept-photo.js';
import { IS_READY_PHOTO } from '../photos/photo-summary.js';
import { BUCKETS, THUMBNAIL_BUCKET } from '../records/document.js';
import { documentRecord } from '../records/record.js';
import { processDocument, UploadDocument, UploadDocumentHandler } from './commands.js';
import { ContentController } from './content-controller.js';
import { DocumentContent } from './content.js';
import { GeneratedDocuments } from './generated-documents.js';
import { DocumentProcessing } from './processing.js';
import { documents, DocumentView } from './resource.js';

@ResourceRoutes(documents.name)
class DocumentController {
  constructor(private readonly api: RecordsApi) {}

  @Post()
  @Access('work')
  @ApiOperation({ summary: UploadDocument.name })
  @AcceptsFile(UploadDocument)
  @ApiCreatedResponse({ type: DocumentView, description: 'Pending, and then ready or rejected' })
  @ApiQuery({
    name: 'check',
    type: Boolean,
    required: false,
    description: 'With `true`, a file that would be rejected gets 415, and nothing is stored',
  })
  async upload(@Req() request: Request, @Query('check') check: unknown) {
    const context = contextOfRequest(request);
    const { file: received, fields } = await receiveFile(request, { types: FILE_TYPES });
    const isPhoto = matchOption(DOCUMENT_TYPES, fields.document_type) === 'Photo';
    const file = isPhoto ? await acceptPhoto(received) : received;
    const contentError = check === 'true' && (await findContentError(file));
    if (contentError) throw unsupportedFile(contentError);

    return this.api.submit(documents, UploadDocument, {
      body: fields,
      context,
      supplied: { file },
    });
  }
}

const uploadRejected: NotificationRule = {
  kind: 'upload_rejected',
  type: documentRecord,
  reason: sql`rejection_reason`,
  importance: () => sql`30`,
  where: () => sql`processing_status = 'rejected'`,
  message: () => 'Upload was rejected',
};

/** What documents have besides their standard routes: the files, with their routes and their job. */
export const documentFilesFeature: Feature = {
  extensions: [
    exportColumnRules.extend({ omitted: ['bucket', 'file_path', 'uploaded_by', 'signatures'] }),
  ],
  notifications: [uploadRejected],
  buckets: [
    ...BUCKETS.map((name) => ({
      name,
      needed: sql<{
        name: string;
      }>`select file_path as name from documents where bucket = ${name} and not erased`,
    })),
    {
      name: THUMBNAIL_BUCKET,
      needed: sql<{
        name: string;
      }>`select file_id || '.jpg' as name from documents where ${IS_READY_PHOTO} and not erased`,
    },
  ],
  controllers: [DocumentController, ContentController],
  jobs: [DocumentProcessing],
  providers: [DocumentContent, GeneratedDocuments, UploadDocumentHandler, processDocument.handler],
};
