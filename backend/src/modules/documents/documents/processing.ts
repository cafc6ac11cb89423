import { Injectable } from '@nestjs/common';
import {
  checksumOf,
  contentFault,
  Database,
  Dispatcher,
  DOCUMENT_MEMORY,
  FileStore,
  SYSTEM,
  type Reaction,
} from '../../../platform/index.js';
import { Incoming } from '../uploads/incoming.js';
import { ProcessDocument } from './commands.js';
import { bucketFor, filePathOf, placesOfFile } from './document.js';
import type { DocumentRow } from './projection.js';

/** Judges an uploaded file and moves it to its bucket. Each step can be done again after a crash. */
@Injectable()
export class DocumentProcessing implements Reaction {
  readonly name = 'process-document';
  readonly follows = ['DocumentUploaded'];

  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly incoming: Incoming,
    private readonly dispatcher: Dispatcher,
  ) {}

  async run(id: string): Promise<void> {
    const document = await this.read(id);
    if (document.processing_status === 'pending') {
      const verdict = await DOCUMENT_MEMORY.run(document.file_size, () =>
        this.judgeAndFile(document),
      );
      await this.dispatcher.dispatch(ProcessDocument, {}, SYSTEM, { id, verdict });
    }
    await this.incoming.remove(document.file_id);

    // An erasure's own job may have come and gone while this one was copying the file.
    if ((await this.read(id)).erased) {
      for (const name of placesOfFile(document.entity_id, document)) await this.files.remove(name);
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

  private async judgeAndFile(
    document: DocumentRow & { entity_id: string },
  ): Promise<ProcessDocument['verdict']> {
    const { file_id, file_type, document_type, entity_id } = document;
    const content = await this.incoming.read(file_id);
    // That is a fault of the store, which may yet be put right, and no reason to reject the file.
    if (!content) throw new Error(`The incoming file ${file_id} is missing`);

    const fault = await contentFault({ type: file_type, content });
    if (fault) return { rejection_reason: fault };

    const bucket = bucketFor(document_type);
    const file_path = filePathOf(entity_id, document);
    const filed = await this.files.writeIfAbsent(`${bucket}/${file_path}`, content);
    return { bucket, file_path, checksum: checksumOf(filed) };
  }
}
