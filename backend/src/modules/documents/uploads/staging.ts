import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { FILE_TYPES, type FileType } from '#common/files';
import { findContentError, unsupportedFile, type UploadedFile } from '#platform/api';
import { Conflict } from '#platform/errors';
import { Writer } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { Database } from '#platform/storage';
import { IncomingFiles } from './incoming.js';

const HOUR_MS = 60 * 60 * 1000;
const LIFETIME_MS = 24 * HOUR_MS;

export class StagedUpload {
  @ApiProperty({ format: 'uuid', description: 'The `upload_id` of a create' }) id!: string;
  @ApiProperty() file_name!: string;
  @ApiProperty({ enum: FILE_TYPES }) file_type!: FileType;
  @ApiProperty({ type: 'integer' }) file_size!: number;
  @ApiProperty({ description: 'SHA-256 in hexadecimal' }) checksum!: string;
  @ApiProperty({ format: 'date-time' }) expires_at!: string;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    uploads: StagedUpload & { uploaded_by: string; request_key: string | null };
  }
}

/** Files uploaded before their form is sent. They have no events, since a lost file can be sent again. */
@Injectable()
export class Staging {
  constructor(
    private readonly db: Database,
    private readonly incoming: IncomingFiles,
  ) {}

  async stage(file: UploadedFile, uploaderId: string, requestKey?: string): Promise<StagedUpload> {
    const contentError = await findContentError(file);
    if (contentError) throw unsupportedFile(contentError);

    const staged = await this.incoming.storeThen(file, (id) =>
      this.db
        .insertInto('uploads')
        .values({
          id,
          uploaded_by: uploaderId,
          request_key: requestKey === undefined ? null : `${uploaderId} ${requestKey}`,
          file_name: file.name,
          file_type: file.type,
          file_size: file.content.length,
          checksum: file.checksum,
          expires_at: new Date(Date.now() + LIFETIME_MS).toISOString(),
        })
        // This update changes nothing, but makes `returning` give the row of the earlier request.
        .onConflict((key) => key.column('request_key').doUpdateSet({ uploaded_by: uploaderId }))
        .returning(['id', 'file_name', 'file_type', 'file_size', 'checksum', 'expires_at'])
        .executeTakeFirstOrThrow(),
    );

    if (staged.checksum !== file.checksum || staged.file_name !== file.name) {
      throw new Conflict('This Idempotency-Key was already used for a different request');
    }
    return staged;
  }
}

@Injectable()
export class UploadExpiry implements ScheduledJob {
  readonly name = 'expire-uploads';
  readonly everyMs = HOUR_MS;

  constructor(
    private readonly db: Database,
    private readonly incoming: IncomingFiles,
    private readonly writer: Writer,
  ) {}

  async run(): Promise<void> {
    // The tables say which files are in use, so they must first catch up with the log.
    await this.writer.synchronise();

    // The hour's margin covers a command that took its upload just before it expired.
    await sql`delete from uploads where expires_at < now() - interval '1 hour'`.execute(this.db);
    await this.incoming.sweep(new Date(Date.now() - LIFETIME_MS));
  }
}
