import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { UploadedFile } from '#platform/api';
import { RequestError, StoreUnavailable } from '#platform/errors';
import { newId } from '#platform/records';
import { Database, FileStore } from '#platform/storage';

const BUCKET = 'incoming';

/** Holds each uploaded file until the worker has moved it to its bucket. */
@Injectable()
export class IncomingFiles {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
  ) {}

  /** Stores a file and calls `record`. The file is removed if the request is refused or is a repeat. */
  async storeThen<Result>(
    file: UploadedFile,
    record: (fileId: string) => Promise<Result>,
  ): Promise<Result> {
    const fileId = newId();
    await this.files.writeIfAbsent(`${BUCKET}/${fileId}`, file.content).catch((cause: unknown) => {
      throw cause instanceof RequestError ? cause : new StoreUnavailable('The file store', cause);
    });

    // A file that cannot be removed now is left for `sweep`.
    const cleanUp = () => this.removeIfUnused(fileId).catch(() => undefined);
    try {
      const result = await record(fileId);
      await cleanUp();
      return result;
    } catch (error) {
      // After a server error the commit may still have succeeded, so the file has to stay.
      if (error instanceof RequestError && error.status < 500) await cleanUp();
      throw error;
    }
  }

  read(fileId: string): Promise<Buffer | undefined> {
    return this.files.read(`${BUCKET}/${fileId}`);
  }

  remove(fileId: string): Promise<void> {
    return this.files.remove(`${BUCKET}/${fileId}`);
  }

  /** Removes expired uploads and what crashes left behind. */
  async sweep(writtenBefore: Date): Promise<void> {
    for await (const { name, writtenAt } of this.files.list(BUCKET)) {
      if (writtenAt < writtenBefore) await this.removeIfUnused(name.slice(BUCKET.length + 1));
    }
  }

  private async removeIfUnused(fileId: string): Promise<void> {
    const { rows } = await sql`
      select from uploads where id::text = ${fileId}
      union all
      select from documents where processing_status = 'pending' and file_id::text = ${fileId}
    `.execute(this.db);
    if (rows.length === 0) await this.remove(fileId);
  }
}
