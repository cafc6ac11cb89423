import { capitalise } from '#common/terms';
import { CalendarDay, Text } from '#platform/records';
import { ContactFields } from '#modules/people';
import { columnsOf, type Column } from './column.js';

/** The roles that a person can have in a property's or a tenancy's row. Each is a column prefix. */
export const PERSON_ROLES = ['landlord', 'agent', 'tenant'] as const;
export type PersonRole = (typeof PERSON_ROLES)[number];

/** A contact's class inherits these fields first, but a file puts them after the person's own. */
export const isAboutAlternate = (key: string) => key.startsWith('alternate_');

/** Cells that stand for several of a contact's fields. */
export class JoinedFields {
  @Text('Full name', { description: 'In place of a first and a last name' }) name?: string | null;
  @CalendarDay('Date of birth') date_of_birth?: string | null;
}

const PERSON_COLUMNS = [...columnsOf(JoinedFields), ...columnsOf(ContactFields)];

/** `tenant_email` for a tenant's `personal_email`. */
export function keyFor(role: PersonRole, field: string): string {
  return `${role}_${field.replace(/^(contact|personal|banking|system)_/, '')}`;
}

export const PERSON_FIELDS = PERSON_COLUMNS.map(({ key }) => key);

/** The name or the email identifies the person. The other columns give a new person's details. */
export function columnsAbout(role: PersonRole): Column[] {
  return PERSON_COLUMNS.map(({ key, field, kind }) => ({
    key: keyFor(role, key),
    label: `${capitalise(role)} ${field.label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`,
    kind,
    field: { ...field, description: undefined },
    isRequired: false,
    isExtra: key !== 'name' && key !== 'personal_email',
  }));
}
