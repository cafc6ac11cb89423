import { CommandHandler } from '@nestjs/cqrs';
import type { EntityType, LinkedType } from '../../../../../common/documents.js';
import { capitalise } from '../../../../../common/terms.js';
import {
  Decider,
  InvalidInput,
  NotFound,
  RecordTypes,
  Writer,
  type Outcome,
  type Work,
} from '../../../platform/index.js';
import { Incoming } from '../uploads/incoming.js';
import { CorrectDocument, ProcessDocument, UploadDocument } from './commands.js';
import { correct, type Entity } from './document.js';
import { documentRecord } from './projection.js';

const ENTITIES: Record<EntityType, { linkedAs: LinkedType; resource?: string }> = {
  property: { linkedAs: 'property' },
  room: { linkedAs: 'room' },
  contact: { linkedAs: 'contact' },
  landlord: { linkedAs: 'contact', resource: 'landlords' },
  tenant: { linkedAs: 'contact', resource: 'tenants' },
};

@CommandHandler(UploadDocument)
export class UploadDocumentHandler {
  constructor(
    private readonly writer: Writer,
    private readonly incoming: Incoming,
    private readonly types: RecordTypes,
  ) {}

  /** The file is durable before the event is, so no document is ever without its file. */
  execute(command: UploadDocument): Promise<Outcome> {
    return this.incoming.keepFor(command.file, (fileId) =>
      this.writer.commit(command, (work) => this.decide(command, fileId, work)),
    );
  }

  private async decide(command: UploadDocument, fileId: string, work: Work): Promise<string> {
    const { file, document_title, document_type, signing_status } = command;
    const primary = await this.entityOf(command, work);

    const { id } = await work.create(documentRecord, {
      type: 'DocumentUploaded',
      data: {
        document_title: document_title || file.name,
        document_type,
        signing_status,
        file_id: fileId,
        file_name: file.name,
        file_type: file.type,
        file_size: file.content.length,
        primary,
        supporting: [],
      },
    });
    return id;
  }

  private async entityOf({ entity_type, entity_id }: UploadDocument, work: Work): Promise<Entity> {
    const { linkedAs, resource } = ENTITIES[entity_type];
    const record = await work.find(this.types.named(linkedAs), entity_id);

    if (
      !record ||
      record.deleted ||
      (resource && record.type.resource(record.state) !== resource)
    ) {
      throw new InvalidInput({ entity_id: `${capitalise(entity_type)} not found` });
    }
    return { entity_type: linkedAs, entity_id };
  }
}

@CommandHandler(CorrectDocument)
export class CorrectDocumentHandler extends Decider<CorrectDocument> {
  protected async decide(command: CorrectDocument, work: Work): Promise<string> {
    const { id, state } = await work.load(documentRecord, command);
    work.record(documentRecord, id, correct(state, command));
    return id;
  }
}

@CommandHandler(ProcessDocument)
export class ProcessDocumentHandler extends Decider<ProcessDocument> {
  protected async decide({ id, verdict }: ProcessDocument, work: Work): Promise<string> {
    // A deleted document is processed too, so that a restore brings back its file.
    const document = await work.find(documentRecord, id);
    if (!document) throw new NotFound('Document not found');
    if (document.state.processing_status !== 'pending') return id;

    work.record(documentRecord, id, [
      'checksum' in verdict
        ? { type: 'DocumentFiled', data: verdict }
        : { type: 'DocumentRejected', data: verdict },
    ]);
    return id;
  }
}
