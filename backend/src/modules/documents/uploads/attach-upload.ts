import type { DocumentType } from '#common/documents';
import { FILE_TYPES, wrongTypeMessage, type FileType } from '#common/files';
import { Conflict, InvalidInput, UnsupportedType } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { Uuid } from '#platform/records';
import { initialStatus, type Entity } from '../records/document.js';
import { documentRecord } from '../records/record.js';

/** Declares a create command's `upload_id`. */
export const UploadReference = () =>
  Uuid('Upload', { description: 'A file from `POST /api/uploads`, to become its document' });

export interface Attachment {
  upload_id?: string | null;
  document_type: DocumentType;
  primary: Entity;
  supporting?: Entity[];
  /** By default, every type that can be uploaded. */
  fileTypes?: readonly FileType[];
}

async function unusedUpload({ db, stamp }: UnitOfWork, id: string) {
  const upload = await db
    .selectFrom('uploads')
    .leftJoin('documents', 'documents.file_id', 'uploads.id')
    .selectAll('uploads')
    .select('documents.display_id as used_by')
    .where('uploads.id', '=', id)
    .where('uploaded_by', '=', stamp.by)
    .where('expires_at', '>', stamp.at)
    .executeTakeFirst();

  if (!upload) {
    const message = 'The upload was not found, or has expired. Please choose the file again.';
    throw new InvalidInput({ upload_id: message });
  }
  if (upload.used_by) {
    const message = `The upload is already document ${upload.used_by}`;
    throw new Conflict(message, { upload_id: message });
  }
  return upload;
}

/** Turns the command's staged upload, if any, into a document in the same commit. */
export async function attachUpload(work: UnitOfWork, attachment: Attachment): Promise<void> {
  const { upload_id, document_type, primary, supporting = [], fileTypes = FILE_TYPES } = attachment;
  if (!upload_id) return;

  const { file_name, file_type, file_size } = await unusedUpload(work, upload_id);
  if (!fileTypes.includes(file_type)) {
    const message = wrongTypeMessage(fileTypes);
    throw new UnsupportedType(message, { upload_id: message });
  }

  await work.create(documentRecord, {
    type: 'DocumentUploaded',
    data: {
      document_title: file_name,
      document_type,
      signing_status: initialStatus(document_type),
      file_id: upload_id,
      file_name,
      file_type,
      file_size,
      primary,
      supporting: [...new Map(supporting.map((entity) => [entity.entity_id, entity])).values()],
    },
  });
}
