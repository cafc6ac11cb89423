import { CommandHandler } from '@nestjs/cqrs';
import type { TemplateSubject } from '#common/templates';
import { RecordCommand } from '#platform/define';
import { Conflict, RequestError } from '#platform/errors';
import { actorOf, Writer, type CommandResult, type UnitOfWork } from '#platform/eventing';
import { Uuid } from '#platform/records';
import { GeneratedDocuments } from '#modules/documents';
import type { FieldValue } from '../fields/catalogue.js';
import { writeList } from '../fields/formats.js';
import { Drafting } from './drafting.js';
import { loadFacts, type RecordFacts } from './facts.js';

export class MakeAgreement extends RecordCommand {
  /** From the route. */
  subject!: TemplateSubject;
  @Uuid('Template', { required: true }) template_id!: string;
}

/** Leaves room for the extension within a file name's 255 characters. */
const MAX_TITLE_LENGTH = 240;

function titleOf(name: string, { tenancy, tenants, property }: RecordFacts): string {
  const about = tenancy ? writeList(tenants.map((tenant) => tenant.name)) : property.property_name;
  const title = `${name} - ${about}`;
  // A name that was cut short would not be found by an erasure.
  return title.length > MAX_TITLE_LENGTH ? name : title;
}

function lacking(missing: FieldValue[]): Conflict {
  const labels = missing.map(({ label }) => label);
  const errors = missing.map(({ name, label }) => [name, `${label} has no value`] as const);
  return new Conflict(`These have no value yet: ${labels.join('; ')}`, Object.fromEntries(errors));
}

@CommandHandler(MakeAgreement)
export class MakeAgreementHandler {
  constructor(
    private readonly writer: Writer,
    private readonly drafting: Drafting,
    private readonly documents: GeneratedDocuments,
  ) {}

  async execute(command: MakeAgreement): Promise<CommandResult> {
    const { subject, id } = command;
    const draft = await this.draw(command).catch((error: unknown) => {
      if (error instanceof RequestError && error.status < 500) return error;
      throw error;
    });
    // The writer refuses it, so that a repeat gets its first answer whatever has changed since.
    if (draft instanceof RequestError)
      return this.writer.commit(command, () => Promise.reject(draft));

    const { pdf: content, facts, warnings, template } = draft;
    const primary = { entity_type: subject, entity_id: id };
    const title = titleOf(template.name, facts);
    const file_name = `${title.replace(/[\\/:*?"<>|]/g, '-')}.pdf`;

    return this.documents.storeThen(
      { content, primary, document_type: template.document_type },
      (createDocument) =>
        this.writer.commit(command, async (work) => {
          await checkUnchanged(work, command, facts);
          for (const warning of warnings) work.warn(warning);
          return createDocument(work, { document_title: title, file_name });
        }),
    );
  }

  private async draw(command: MakeAgreement) {
    const { subject, id, template_id } = command;
    const template = await this.drafting.readTemplate(template_id);
    const draft = await this.drafting.draft(template, {
      subject,
      id,
      by: actorOf(command) ?? undefined,
    });
    if (draft.missing.length > 0) throw lacking(draft.missing);
    return { ...draft, template };
  }
}

/** The PDF is drawn before the writer's lock is taken, so a rent may have changed or a tenant been erased. */
async function checkUnchanged(
  work: UnitOfWork,
  { subject, id }: MakeAgreement,
  drawn: RecordFacts,
) {
  if (versionsIn(await loadFacts(work, subject, id)) === versionsIn(drawn)) return;
  throw new Conflict('The record changed while the document was being made. Please try again');
}

function versionsIn(facts: RecordFacts): string {
  const { tenancy, renewal, lease, room, property, tenants, landlords, charges } = facts;
  return [
    tenancy,
    renewal,
    lease,
    room,
    property,
    ...tenants,
    ...landlords,
    ...charges,
    ...facts.renewalCharges,
  ]
    .map((fact) => fact?.version)
    .join();
}
