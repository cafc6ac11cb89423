import { ApiProperty, PickType } from '@nestjs/swagger';
import {
  CONTACT_STATUSES,
  CONTACT_TYPES,
  LANDLORD_TYPES,
  TENANT_TYPES,
} from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  fieldNames,
  flagFilter,
  RecordView,
  SYSTEM_COLUMNS,
  textFilter,
  type Reader,
  type Resource,
} from '../../../platform/index.js';
import { CONTACT_KINDS, type ContactType } from './contact.js';
import { ContactFields } from './fields.js';
import { contactRecord } from './projection.js';

export class ContactView extends RecordView(ContactFields) {
  @ApiProperty({ example: 'C-0001' }) contact_id!: string;
  @ApiProperty({ enum: CONTACT_TYPES }) contact_type!: ContactType;
  @ApiProperty({ description: 'The first and the last name' }) name!: string;

  @ApiProperty({ enum: TENANT_TYPES, description: 'Follows from the company fields' })
  type!: string;

  @ApiProperty({ description: 'Their details are gone for good' }) erased!: boolean;
}

const SUMMARY_FIELDS = [
  'type',
  'contact_first_name',
  'contact_last_name',
  'personal_email',
  'personal_phone_code',
  'personal_phone',
  'company_name',
  'company_agency_name',
] as const;

/** A contact as other records show it. */
export class ContactSummary extends PickType(ContactView, [
  'id',
  'contact_id',
  'name',
  ...SUMMARY_FIELDS,
]) {}

export const CONTACT_SUMMARY_COLUMNS = [
  'contacts.id',
  'contacts.display_id as contact_id',
  'contacts.label as name',
  ...SUMMARY_FIELDS,
] as const;

export function selectContacts(db: Reader, ids: string[]) {
  return db
    .selectFrom('contacts')
    .select([...SYSTEM_COLUMNS, ...fieldNames(ContactFields)])
    .select(['display_id as contact_id', 'contact_type', 'label as name', 'type', 'erased'])
    .where('id', '=', anyOf(ids));
}

/** The directory of one type of contact. */
export function contactsOfType(type: ContactType): Resource<ContactView> {
  return {
    name: CONTACT_KINDS[type].resource,
    type: contactRecord,
    view: ContactView,
    displayIdField: 'contact_id',
    fixedFields: ['contact_type'],
    sorts: {
      name: byText('label'),
      contact_first_name: byText('contact_first_name'),
      contact_last_name: byText('contact_last_name'),
      personal_email: byText('personal_email'),
      personal_phone: byColumn('personal_phone'),
      company_name: byText('company_name'),
      type: byColumn('type'),
      system_status: byColumn('system_status'),
    },
    filters: {
      type: choiceFilter('type', type === 'Tenant' ? TENANT_TYPES : LANDLORD_TYPES),
      system_status: choiceFilter('system_status', CONTACT_STATUSES),
      personal_email: textFilter('personal_email'),
      erased: flagFilter('erased'),
    },
    select: (db, ids) => selectContacts(db, ids),
  };
}
