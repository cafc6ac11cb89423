import { Post, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Request } from 'express';
import { FILE_TYPES } from '#common/files';
import { AcceptsFile, contextOfRequest, receiveFile } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { IncomingFiles } from './incoming.js';
import { StagedUpload, Staging, UploadExpiry } from './staging.js';

class UploadForm {
  @ApiProperty({ type: 'string', format: 'binary' }) file!: string;
}

@ResourceRoutes('uploads')
class UploadController {
  constructor(private readonly staging: Staging) {}

  @Post()
  @Access('write')
  @ApiOperation({ summary: 'Check a file, and keep it for a day for a create to use' })
  @AcceptsFile(UploadForm)
  @ApiCreatedResponse({ type: StagedUpload })
  async stage(@Req() request: Request, @SignedIn() by: Caller) {
    const { idempotency } = contextOfRequest(request);
    const { file } = await receiveFile(request, { types: FILE_TYPES });
    return this.staging.stage(file, by.id, idempotency?.key);
  }
}

export const uploadsFeature: Feature = {
  buckets: [
    {
      name: 'incoming',
      isTransient: true,
      needed: sql`select file_id as name from documents where processing_status = 'pending'`,
    },
  ],
  controllers: [UploadController],
  jobs: [UploadExpiry],
  providers: [IncomingFiles, Staging],
};
