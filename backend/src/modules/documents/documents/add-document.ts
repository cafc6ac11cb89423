import type { DocumentType, PhotoStage, SigningStatus } from '#common/documents';
import { FILE_TYPES } from '#common/files';
import { UploadedFile } from '#platform/api';
import type { CommandContext, CommandResult, Dispatcher } from '#platform/eventing';
import { UploadDocument } from './commands.js';

export interface NewDocument {
  file_name: string;
  content: Buffer;
  document_type: DocumentType;
  entity_type: string;
  entity_id: string;
  document_title?: string;
  signing_status?: SigningStatus;
  photo_stage?: PhotoStage;
}

/** Uploads a document without an HTTP request. The document is pending until a worker runs. */
export function addDocument(
  dispatcher: Dispatcher,
  context: CommandContext,
  { file_name, content, ...fields }: NewDocument,
): Promise<CommandResult> {
  const file = new UploadedFile(file_name, content, FILE_TYPES);
  return dispatcher.dispatch(UploadDocument, fields, context, { file });
}
