import { CommandHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { roleAllows } from '#common/permissions';
import type { UploadedFile } from '#platform/api';
import { action, CorrectionOf, loadSubject, RecordCommand, SubjectType } from '#platform/define';
import { Forbidden, NotFound } from '#platform/errors';
import { actorOf, Requires, Writer, type CommandResult, type UnitOfWork } from '#platform/eventing';
import { AmendFields, Uuid } from '#platform/records';
import {
  checkStage,
  correct,
  DocumentFields,
  initialStatus,
  type StoredFile,
} from '../records/document.js';
import { documentRecord } from '../records/record.js';
import { IncomingFiles } from '../uploads/incoming.js';

@Requires('work')
export class UploadDocument extends AmendFields(DocumentFields, {
  document_title: { required: false, description: "The file's name unless given" },
  signing_status: { required: false, default: 'draft' },
}) {
  @SubjectType('document', { required: 'Must link to an entity' }) entity_type!: string;
  @Uuid('Entity', { required: 'Invalid entity ID' }) entity_id!: string;
  @ApiProperty({ type: 'string', format: 'binary' }) file!: UploadedFile;
}

@CommandHandler(UploadDocument)
export class UploadDocumentHandler {
  constructor(
    private readonly writer: Writer,
    private readonly incoming: IncomingFiles,
  ) {}

  /** The file is stored before the event is, so no document is ever without its file. */
  execute(command: UploadDocument): Promise<CommandResult> {
    const actor = actorOf(command);
    if (actor && !roleAllows(actor.role, 'write') && command.document_type !== 'Photo') {
      throw new Forbidden('Your role can upload only photos');
    }
    return this.incoming.storeThen(command.file, (fileId) =>
      this.writer.commit(command, (work) => this.decide(command, fileId, work)),
    );
  }

  private async decide(command: UploadDocument, fileId: string, work: UnitOfWork): Promise<string> {
    const { file, document_title, document_type, photo_stage } = command;
    checkStage(document_type, photo_stage);
    const subject = await loadSubject(work, 'document', command);

    const { id } = await work.create(documentRecord, {
      type: 'DocumentUploaded',
      data: {
        document_title: document_title || file.name,
        document_type,
        signing_status: initialStatus(document_type, command.signing_status),
        ...(photo_stage && { photo_stage }),
        file_id: fileId,
        file_name: file.name,
        file_type: file.type,
        file_size: file.content.length,
        primary: { entity_type: subject.type.name, entity_id: subject.id },
        supporting: [],
      },
    });
    return id;
  }
}

class CorrectDocument extends CorrectionOf(DocumentFields) {}

export const correctDocument = action(CorrectDocument, async (work, command) => {
  const { id, state } = await work.load(documentRecord, command);
  return work.record(documentRecord, id, correct(state, command)).id;
});

/** Records the result of the worker's check of a file. It has no route. */
@Requires('administer')
export class ProcessDocument extends RecordCommand {
  checkResult!: StoredFile | { rejection_reason: string };
}

export const processDocument = action(ProcessDocument, async (work, { id, checkResult }) => {
  // A deleted document is processed too, so that a restore brings back its file.
  const document = await work.find(documentRecord, id);
  if (!document) throw new NotFound('Document not found');
  if (document.state.processing_status !== 'pending') return id;

  work.record(documentRecord, id, [
    'checksum' in checkResult
      ? { type: 'DocumentFiled', data: checkResult }
      : { type: 'DocumentRejected', data: checkResult },
  ]);
  return id;
});
