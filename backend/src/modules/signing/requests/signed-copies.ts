import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import type { InferResult } from 'kysely';
import { publicTitleOf } from '#common/signing';
import { DOCUMENT_MEMORY, type OutgoingFile } from '#platform/api';
import { action, RecordCommand } from '#platform/define';
import { StoreUnavailable } from '#platform/errors';
import { Dispatcher, DryRun, Requires, SYSTEM } from '#platform/eventing';
import { tasksIn, WorkerPool, type EventJob } from '#platform/jobs';
import { idsOf } from '#platform/records';
import { checksumOf, Database, FileStore } from '#platform/storage';
import { DocumentContent, type SignedCopies } from '#modules/documents';
import { Printer } from '#modules/printing';
import type * as Certificates from '../pdf/certificate.js';
import { requestRecord, signedCopyNameOf } from '../records/request.js';
import { signersOf } from './progress.js';

const certificates = tasksIn<typeof Certificates>(import.meta.resolve('../pdf/certificate.js'));

@Requires('administer')
class FileSignedCopy extends RecordCommand {
  copy_checksum!: string;
}

export const fileSignedCopy = action(FileSignedCopy, async (work, { id, copy_checksum }) => {
  if ((await work.load(requestRecord, { id })).state.copy_status === 'pending')
    work.record(requestRecord, id, [{ type: 'SignedCopyFiled', data: { copy_checksum } }]);
  return id;
});

const selectRequests = (db: Database) =>
  db
    .selectFrom('signature_requests as request')
    .innerJoin('documents', 'documents.id', 'document_id')
    .select(['request.id', 'request.system_created_at as requested_at', 'copy_status'])
    .select(['document_id', 'documents.display_id as number', 'document_type', 'page_count'])
    .select(['file_name', 'file_size']);

/** Makes and opens signed copies. Each step can be repeated, and the first file that is stored stands. */
@Injectable()
export class SignedCopyJob implements EventJob, SignedCopies {
  readonly name = 'make-signed-copy';
  readonly follows = ['SignatureRequestCompleted'];

  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly content: DocumentContent,
    private readonly dispatcher: Dispatcher,
    private readonly dryRun: DryRun,
    private readonly printer: Printer,
    private readonly workers: WorkerPool,
  ) {}

  async run(id: string): Promise<void> {
    const read = () =>
      selectRequests(this.db).where('request.id', '=', id).executeTakeFirstOrThrow();
    const request = await read();

    if (request.copy_status === 'pending') {
      const copy_checksum = await DOCUMENT_MEMORY.run(request.file_size, async () =>
        checksumOf(await this.files.writeIfAbsent(signedCopyNameOf(id), await this.draw(request))),
      );
      await this.dispatcher.dispatch(FileSignedCopy, {}, SYSTEM, { id, copy_checksum });
    }
    // An erasure's job may have finished while this job was still drawing.
    if ((await read()).copy_status === 'erased') await this.files.remove(signedCopyNameOf(id));
  }

  async unfinished(): Promise<string[]> {
    return idsOf(await selectRequests(this.db).where('copy_status', '=', 'pending').execute());
  }

  /** Whoever asks before the job has run makes the copy, so nobody gets the unsigned file in its place. */
  async open(documentId: string): Promise<OutgoingFile | undefined> {
    const request = await selectRequests(this.db)
      .where('document_id', '=', documentId)
      .where('copy_status', 'in', ['pending', 'ready'])
      .executeTakeFirst();
    if (!request) return undefined;
    if (request.copy_status === 'pending') await this.run(request.id);

    const pdf = await this.files.read(signedCopyNameOf(request.id));
    if (!pdf)
      throw new StoreUnavailable('The stored file', new Error(`${request.id} has no signed copy`));

    const name = `${request.file_name.replace(/\.pdf$/i, '')} (signed).pdf`;
    return { name, type: 'pdf', size: pdf.length, content: Readable.from(pdf) };
  }

  private async draw(request: InferResult<ReturnType<typeof selectRequests>>[number]) {
    const { id, document_id, document_type, number, page_count, requested_at } = request;
    const original = await buffer((await this.content.open(document_id)).content);
    const signers = await signersOf(this.dryRun.begin(), id);

    return Buffer.from(
      await this.workers.run(certificates('drawSignedCopy'), {
        operator: await this.printer.readOperator(),
        title: publicTitleOf(document_type),
        checksum: checksumOf(original),
        signers: signers.map(({ state }) => state),
        original,
        number,
        page_count,
        requested_at,
      }),
    );
  }
}
