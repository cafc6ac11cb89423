import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql, type RawBuilder } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Tables } from '#platform/storage';
import { CONTACT_SUMMARY_COLUMNS, ContactSummary, ContactView } from '#modules/people';

const BANK_DETAILS = [
  'banking_bank_name',
  'banking_account_number',
  'banking_account_name',
] as const;

/** A contact with their bank details. */
export class Payee extends IntersectionType(ContactSummary, PickType(ContactView, BANK_DETAILS)) {
  @ApiProperty({ example: 'landlords' }) resource!: string;

  static select(idColumn: string) {
    return payee(sql.ref(idColumn));
  }
}

export function payee(id: RawBuilder<unknown>) {
  return jsonObjectFrom(
    expressionBuilder<Tables>()
      .selectFrom('contacts')
      .select([...CONTACT_SUMMARY_COLUMNS, ...BANK_DETAILS, 'contacts.resource'])
      .where(sql<boolean>`contacts.id = ${id}`),
  );
}

/** Whether a search word matches the name or company of the contact whose id is in `idColumn`. */
export function contactMatches(idColumn: string, pattern: string) {
  return sql`${sql.ref(idColumn)} in (
    select id from contacts where search like ${pattern}
      and (name_search like ${pattern} or coalesce(company_name, company_agency_name) is not null))`;
}
