import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { UploadedFile } from '#platform/api';
import { RequestError, StoreUnavailable } from '#platform/errors';
import { newId } from '#platform/records';
import { Database, FileStore } from '#platform/storage';

const BUCKET = 'incoming';

/** Ends the name of a file whose content is the name of a filed document's file. */
const MARKER = '.filing';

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
    await this.write(`${BUCKET}/${fileId}`, file.content);
    return this.cleanUpAfter(fileId, () => record(fileId));
  }

  /** The same for a file that goes straight to its bucket. A marker here lets `sweep` find it. */
  async fileThen<Result>(
    fileId: string,
    name: string,
    content: Buffer,
    record: () => Promise<Result>,
  ): Promise<Result> {
    await this.write(`${BUCKET}/${fileId}${MARKER}`, Buffer.from(name));
    await this.write(name, content);
    return this.cleanUpAfter(fileId + MARKER, record);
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

  private async write(name: string, content: Buffer): Promise<void> {
    await this.files.writeIfAbsent(name, content).catch((cause: unknown) => {
      throw cause instanceof RequestError ? cause : new StoreUnavailable('The file store', cause);
    });
  }

  private async cleanUpAfter<Result>(name: string, record: () => Promise<Result>): Promise<Result> {
    // A file that cannot be removed now is left for `sweep`.
    const cleanUp = () => this.removeIfUnused(name).catch(() => undefined);
    try {
      const result = await record();
      await cleanUp();
      return result;
    } catch (error) {
      // After a server error the commit may still have succeeded, so the file has to stay.
      if (error instanceof RequestError && error.status < 500) await cleanUp();
      throw error;
    }
  }

  private async resolveMarker(marker: string): Promise<void> {
    const { rows } = await sql`
      select from documents where file_id = ${marker.slice(0, -MARKER.length)}
    `.execute(this.db);
    const filedName = rows.length === 0 && (await this.read(marker));
    if (filedName) await this.files.remove(filedName.toString());
    await this.remove(marker);
  }

  private async removeIfUnused(fileId: string): Promise<void> {
    if (fileId.endsWith(MARKER)) return this.resolveMarker(fileId);

    const { rows } = await sql`
      select from uploads where id::text = ${fileId}
      union all
      select from documents where processing_status = 'pending' and file_id::text = ${fileId}
    `.execute(this.db);
    if (rows.length === 0) await this.remove(fileId);
  }
}
