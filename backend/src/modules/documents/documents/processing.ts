import { Injectable } from '@nestjs/common';
import { DOCUMENT_MEMORY, findContentError } from '#platform/api';
import { Dispatcher, SYSTEM } from '#platform/eventing';
import type { EventJob } from '#platform/jobs';
import { checksumOf, Database, FileStore } from '#platform/storage';
import { IncomingFiles } from '../uploads/incoming.js';
import { ProcessDocument } from './commands.js';
import { processPhoto } from '../photos/images.js';
import { bucketFor, filePathOf, possibleFileNames, thumbnailNameOf } from '../records/document.js';
import type { DocumentRow } from '../records/record.js';

/** Checks an uploaded file and moves it to its bucket. Each step can be repeated after a crash. */
@Injectable()
export class DocumentProcessing implements EventJob {
  readonly name = 'process-document';
  readonly follows = ['DocumentUploaded'];

  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly incoming: IncomingFiles,
    private readonly dispatcher: Dispatcher,
  ) {}

  async run(id: string, context = SYSTEM): Promise<void> {
    const document = await this.read(id);
    if (document.processing_status === 'pending') {
      const checkResult = await DOCUMENT_MEMORY.run(document.file_size, () =>
        this.checkAndStore(document),
      );
      await this.dispatcher.dispatch(ProcessDocument, {}, context, { id, checkResult });
    }
    await this.incoming.remove(document.file_id);

    // An erasure's job may have finished while this job was still copying the file.
    if ((await this.read(id)).erased) {
      for (const name of possibleFileNames(document.entity_id, document))
        await this.files.remove(name);
    }
  }

  async unfinished(): Promise<string[]> {
    const pending = await this.db
      .selectFrom('documents')
      .select('id')
      .where('processing_status', '=', 'pending')
      .execute();
    return pending.map(({ id }) => id);
  }

  private read(id: string) {
    return this.db
      .selectFrom('documents')
      .innerJoin('document_links', 'document_id', 'id')
      .selectAll('documents')
      .select('entity_id')
      .where('id', '=', id)
      .where('relationship_type', '=', 'primary')
      .executeTakeFirstOrThrow();
  }

  private async checkAndStore(
    document: DocumentRow & { entity_id: string },
  ): Promise<ProcessDocument['checkResult']> {
    const { file_id, file_type, document_type, entity_id } = document;
    const content = await this.incoming.read(file_id);
    // A missing file is a failure of the store, so the job is retried and the file is not rejected.
    if (!content) throw new Error(`The incoming file ${file_id} is missing`);

    const contentError = await findContentError({ type: file_type, content });
    if (contentError) return { rejection_reason: contentError };

    const bucket = bucketFor(document_type);
    const file_path = filePathOf(entity_id, document);
    const store = (file: Buffer) => this.files.writeIfAbsent(`${bucket}/${file_path}`, file);
    if (document_type !== 'Photo')
      return { bucket, file_path, checksum: checksumOf(await store(content)) };

    const processed = await processPhoto(content);
    if ('rejection_reason' in processed) return processed;

    await this.files.writeIfAbsent(thumbnailNameOf(file_id), processed.thumbnail);
    const filed = await store(processed.photo);
    return { bucket, file_path, checksum: checksumOf(filed), file_size: filed.length };
  }
}
