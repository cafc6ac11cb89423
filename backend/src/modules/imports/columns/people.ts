import { capitalise } from '../../../../../common/terms.js';
import { Text } from '../../../platform/index.js';
import { ContactFields } from '../../people/index.js';
import { columnsOf, type Column } from './column.js';

/** The parts that a person can have in another record's row. Their columns begin with it. */
export const PARTS = ['landlord', 'agent', 'tenant'] as const;
export type Part = (typeof PARTS)[number];

/** A contact's class inherits these fields first, but a file puts them after the person's own. */
export const isAboutAlternate = (key: string) => key.startsWith('alternate_');

export class FullName {
  @Text('Full name', { description: 'In place of a first and a last name' }) name?: string | null;
}

const PERSON = [...columnsOf(FullName), ...columnsOf(ContactFields)];

/** `tenant_email` for a tenant's `personal_email`. */
export function keyFor(part: Part, field: string): string {
  return `${part}_${field.replace(/^(contact|personal|banking|system)_/, '')}`;
}

export const PERSON_FIELDS = PERSON.map(({ key }) => key);

/** A name or an email says who is meant. The other columns give the details of somebody new. */
export function columnsAbout(part: Part): Column[] {
  return PERSON.map(({ key, field, kind }) => ({
    key: keyFor(part, key),
    label: `${capitalise(part)} ${field.label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`,
    kind,
    field: { ...field, description: undefined },
    isRequired: false,
    isExtra: key !== 'name' && key !== 'personal_email',
  }));
}
