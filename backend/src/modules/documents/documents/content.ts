import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { findContentError, type OutgoingFile } from '#platform/api';
import { Conflict, NotFound, StoreUnavailable } from '#platform/errors';
import { Database, FileStore } from '#platform/storage';
import { IncomingFiles } from '../uploads/incoming.js';
import { thumbnailNameOf } from '../records/document.js';
import type { DocumentRow } from '../records/record.js';

const rejected = (reason: string) => new Conflict(`This file was rejected. ${reason}`);
const stillProcessing = () =>
  new Conflict('This photo is still being processed. Try again in a moment');

/** Opens a document's file, whether it is still pending or already in its bucket. */
@Injectable()
export class DocumentContent {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly incoming: IncomingFiles,
  ) {}

  async open(id: string): Promise<OutgoingFile> {
    // The worker may move the file between the reading of the row and the opening.
    const file = (await this.tryToOpen(id)) ?? (await this.tryToOpen(id));
    if (!file)
      throw new StoreUnavailable('The stored file', new Error(`Document ${id} has no file`));
    return file;
  }

  async openThumbnail(id: string): Promise<OutgoingFile> {
    const { document_type, display_id, file_id, bucket, rejection_reason } = await this.rowOf(id);
    if (document_type !== 'Photo') throw new NotFound('Only a Photo has a thumbnail');
    if (rejection_reason) throw rejected(rejection_reason);
    if (!bucket) throw stillProcessing();

    const content = await this.files.read(thumbnailNameOf(file_id));
    if (!content)
      throw new StoreUnavailable('The stored file', new Error(`Document ${id} has no thumbnail`));
    return {
      name: `${display_id}.jpg`,
      type: 'jpg',
      size: content.length,
      content: Readable.from(content),
    };
  }

  async isIdDocument(id: string): Promise<boolean> {
    return (await this.rowOf(id)).document_type === 'ID Document';
  }

  private rowOf(id: string) {
    return this.db
      .selectFrom('documents')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
  }

  private async tryToOpen(id: string): Promise<OutgoingFile | undefined> {
    const document = await this.rowOf(id);
    const { file_name, file_type, file_size, bucket, file_path, rejection_reason } = document;
    if (rejection_reason) throw rejected(rejection_reason);

    const content = bucket
      ? await this.files.stream(`${bucket}/${file_path}`)
      : await this.openPending(document);
    return content && { name: file_name, type: file_type, size: file_size, content };
  }

  /** A pending file is checked here, so that a valid file can be served before the worker has run. */
  private async openPending({
    document_type,
    file_id,
    file_type,
  }: DocumentRow): Promise<Readable | undefined> {
    // A pending Photo still says where it was taken.
    if (document_type === 'Photo') throw stillProcessing();

    const content = await this.incoming.read(file_id);
    if (!content) return undefined;

    const contentError = await findContentError({ type: file_type, content });
    if (contentError) throw rejected(contentError);
    return Readable.from(content);
  }
}
