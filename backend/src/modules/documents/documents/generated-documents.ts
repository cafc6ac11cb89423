import { Injectable } from '@nestjs/common';
import type { DocumentType, SigningStatus } from '#common/documents';
import type { UnitOfWork } from '#platform/eventing';
import { newId } from '#platform/records';
import { checksumOf } from '#platform/storage';
import { bucketFor, filePathOf, initialStatus, type Entity } from '../records/document.js';
import { documentRecord } from '../records/record.js';
import { IncomingFiles } from '../uploads/incoming.js';

export interface GeneratedPdf {
  content: Buffer;
  document_type: DocumentType;
  primary: Entity;
}

interface DocumentDetails {
  document_title: string;
  file_name: string;
  /** By default `draft`, or `not_applicable` for a type that is not an agreement. */
  signing_status?: SigningStatus;
  supporting?: Entity[];
}

/** Records the stored PDF as a ready document, and gives its id. Call it at most once in a commit. */
type CreateDocument = (work: UnitOfWork, details: DocumentDetails) => Promise<string>;

/** Files PDFs that the service has made. They need no check, so they are ready at once. */
@Injectable()
export class GeneratedDocuments {
  constructor(private readonly incoming: IncomingFiles) {}

  /** Stores the PDF and calls `commit`. The file is removed unless the commit made its document. */
  storeThen<Result>(
    { content, document_type, primary }: GeneratedPdf,
    commit: (createDocument: CreateDocument) => Promise<Result>,
  ): Promise<Result> {
    const file = { file_id: newId(), file_type: 'pdf', file_size: content.length } as const;
    const bucket = bucketFor(document_type);
    const file_path = filePathOf(primary.entity_id, file);
    const filed = { bucket, file_path, checksum: checksumOf(content) };

    const createDocument: CreateDocument = async (work, details) => {
      const { id } = await work.create(documentRecord, {
        type: 'DocumentUploaded',
        data: {
          ...file,
          document_title: details.document_title,
          file_name: details.file_name,
          document_type,
          signing_status: initialStatus(document_type, details.signing_status),
          primary,
          supporting: details.supporting ?? [],
        },
      });
      return work.record(documentRecord, id, [{ type: 'DocumentFiled', data: filed }]).id;
    };
    return this.incoming.fileThen(file.file_id, `${bucket}/${file_path}`, content, () =>
      commit(createDocument),
    );
  }
}
