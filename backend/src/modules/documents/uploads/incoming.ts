import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import {
  Database,
  FileStore,
  newId,
  Refusal,
  StoreUnavailable,
  type UploadedFile,
} from '../../../platform/index.js';

const BUCKET = 'incoming';

/** Where a file waits, from its upload until the worker has filed it. */
@Injectable()
export class Incoming {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
  ) {}

  /** Stores a file and has it recorded. If that is refused, or was done before, the file goes. */
  async keepFor<Result>(
    file: UploadedFile,
    record: (fileId: string) => Promise<Result>,
  ): Promise<Result> {
    const fileId = newId();
    await this.files.writeIfAbsent(`${BUCKET}/${fileId}`, file.content).catch((cause: unknown) => {
      throw cause instanceof Refusal ? cause : new StoreUnavailable('The file store', cause);
    });

    // What cannot be removed now is left for the sweep.
    const tidyUp = () => this.removeUnlessAwaited(fileId).catch(() => undefined);
    try {
      const result = await record(fileId);
      await tidyUp();
      return result;
    } catch (error) {
      // After any other failure the write may yet turn out to have happened.
      if (error instanceof Refusal && error.status < 500) await tidyUp();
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
      if (writtenAt < writtenBefore) await this.removeUnlessAwaited(name.slice(BUCKET.length + 1));
    }
  }

  private async removeUnlessAwaited(fileId: string): Promise<void> {
    const { rows } = await sql`
      select from uploads where id::text = ${fileId}
      union all
      select from documents where processing_status = 'pending' and file_id::text = ${fileId}
    `.execute(this.db);
    if (rows.length === 0) await this.remove(fileId);
  }
}
