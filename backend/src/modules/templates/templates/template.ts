import {
  TEMPLATE_DOCUMENT_TYPES,
  TEMPLATE_LIMITS,
  TEMPLATE_SUBJECTS,
  type TemplateSubject,
} from '#common/templates';
import { defineRecord, type RowOf } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Choice, Notes, Text, type OneOf } from '#platform/records';
import { needsTenancy } from '../fields/catalogue.js';
import { cleanBody } from '../markup/clean.js';
import { compile } from '../markup/compile.js';
import { plainText, TemplateError } from '../markup/html.js';

export class TemplateFields {
  @Text('Name', { required: true, max: 100 }) name!: string;

  @Choice('Document type', TEMPLATE_DOCUMENT_TYPES, { required: true })
  document_type!: OneOf<typeof TEMPLATE_DOCUMENT_TYPES>;

  @Notes('Text', {
    required: true,
    max: TEMPLATE_LIMITS.characters,
    description: 'HTML with merge fields, such as `{{ tenant.name }}`',
  })
  body!: string;

  @Choice('Made for', TEMPLATE_SUBJECTS, {
    readOnly: true,
    description: 'By its fields, or else by its document type. Null if it suits both',
  })
  made_for?: TemplateSubject | null;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    templates: RowOf<TemplateFields>;
  }
}

export const templateRecord = defineRecord({
  name: 'template',
  table: 'templates',
  displayPrefix: 'TPL',
  fields: TemplateFields,
  deletable: true,
  label: (template) => template.name,
  searchable: (template) => [template.name, template.document_type],
  historyFields: { body: { label: 'Text', text: ({ body }) => plainText(body) } },
});

/** Cleans and checks a template's text. Both take time in proportion to its length, which is limited. */
export function readBody(given: string) {
  try {
    const { body, warnings } = cleanBody(given);
    if (body.length <= TEMPLATE_LIMITS.characters) return { body, warnings, ...compile(body) };
    throw new TemplateError(`Text must be ${TEMPLATE_LIMITS.characters} characters or less`);
  } catch (error) {
    throw error instanceof TemplateError ? new InvalidInput({ body: error.message }) : error;
  }
}

export function subjectOf(fields: string[], documentType: string): TemplateSubject | null {
  const ofTenancy = fields.find(needsTenancy);
  if (ofTenancy && documentType.startsWith('Landlord')) {
    throw new InvalidInput({
      body: `A ${documentType} is made from a lease, which has no ${ofTenancy}. Use the lease's and the landlord's fields, or another document type`,
    });
  }
  if (ofTenancy || documentType.startsWith('Tenant')) return 'tenancy';

  const readsLease = fields.some((field) => field.startsWith('lease.'));
  return readsLease || documentType.startsWith('Landlord') ? 'property-lease' : null;
}
