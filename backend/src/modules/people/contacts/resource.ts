import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql, type SelectQueryBuilder } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { CONTACT_STATUSES, CONTACT_TYPES, LANDLORD_TYPES, TENANT_TYPES } from '#common/options';
import { byColumn, byText, choiceFilter, flagFilter, RecordView, textFilter } from '#platform/api';
import type { Tables } from '#platform/storage';
import { CONTACT_KINDS, type ContactType } from './contact.js';
import { ContactFields } from './fields.js';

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
]) {
  static select(idColumn: string) {
    const summary = expressionBuilder<Tables>()
      .selectFrom('contacts')
      .select(CONTACT_SUMMARY_COLUMNS)
      .where('contacts.id', '=', sql.ref<string>(idColumn));
    return jsonObjectFrom(summary);
  }
}

export const CONTACT_SUMMARY_COLUMNS = [
  'contacts.id',
  'contacts.display_id as contact_id',
  'contacts.label as name',
  ...SUMMARY_FIELDS,
] as const;

/** The columns that `ContactView` adds to a contact's fields. */
export function selectContact<Row>(query: SelectQueryBuilder<Tables, 'contacts', Row>) {
  return query.select(['contact_type', 'label as name', 'type', 'erased']);
}

/** The parts of a resource's declaration that every type of contact shares. */
export function contactsOfType(type: ContactType) {
  return {
    name: CONTACT_KINDS[type].resource,
    displayIdField: 'contact_id' as const,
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
  };
}
