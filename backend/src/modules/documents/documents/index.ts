import { Post, Query, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Request } from 'express';
import { FILE_TYPES } from '../../../../../common/files.js';
import {
  AcceptsFile,
  Access,
  contentFault,
  deletionHandlers,
  originOfRequest,
  receiveFile,
  ResourceController,
  wrongFile,
  type Feature,
} from '../../../platform/index.js';
import { documentErasureRule, erasedDocumentRule } from '../erasure/rules.js';
import {
  CorrectDocument,
  RestoreDocument,
  SoftDeleteDocument,
  UploadDocument,
} from './commands.js';
import { ContentController } from './content-controller.js';
import { DocumentContent } from './content.js';
import {
  CorrectDocumentHandler,
  ProcessDocumentHandler,
  UploadDocumentHandler,
} from './handlers.js';
import { DocumentProcessing } from './processing.js';
import { BUCKETS } from './document.js';
import { documentRecord } from './projection.js';
import { documentsView } from './reporting.js';
import { documents, DocumentView } from './resource.js';

class DocumentController extends ResourceController(documents, {
  correct: CorrectDocument,
  softDelete: SoftDeleteDocument,
  restore: RestoreDocument,
}) {
  @Post()
  @Access('write')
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
    const origin = originOfRequest(request);
    const { file, fields } = await receiveFile(request, { types: FILE_TYPES });
    const fault = check === 'true' && (await contentFault(file));
    if (fault) throw wrongFile(fault);

    return this.api.submit(documents, UploadDocument, { body: fields, origin, supplied: { file } });
  }
}

export const documentsFeature: Feature = {
  buckets: BUCKETS.map((name) => ({
    name,
    needed: sql`select file_path as name from documents where bucket = ${name} and not erased`,
  })),
  records: [documentRecord],
  deletionRules: [erasedDocumentRule],
  erasureRules: [documentErasureRule],
  reporting: [documentsView],
  controllers: [DocumentController, ContentController],
  jobs: [DocumentProcessing],
  providers: [
    DocumentContent,
    UploadDocumentHandler,
    CorrectDocumentHandler,
    ProcessDocumentHandler,
    ...deletionHandlers(documentRecord, SoftDeleteDocument, RestoreDocument),
  ],
};
