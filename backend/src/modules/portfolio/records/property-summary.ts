import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { COMPANY_ID, COMPANY_NAME } from '#common/billing';
import { RecordView } from '#platform/api';
import type { Tables } from '#platform/storage';
import { COST_CENTRES } from './cost-centres.js';
import { PropertyFields } from './property-fields.js';

const SUMMARY_FIELDS = [
  'property_code',
  'property_name',
  'property_type',
  'property_floor_number',
  'property_unit_number',
  'property_block_number',
  'property_street_address',
  'property_postal_code',
  'property_district',
  'operational_status',
] as const;

/** A property as the records that belong to it show it. An overhead shows the company in its place. */
export class PropertySummary extends PickType(RecordView(PropertyFields), [
  'id',
  ...SUMMARY_FIELDS,
]) {
  @ApiProperty({ example: 'P-0001' }) property_id!: string;

  static select(idColumn: string) {
    const summary = expressionBuilder<object>()
      .selectFrom(COST_CENTRES.$castTo<Tables['properties']>().as('properties'))
      .select(PROPERTY_SUMMARY_COLUMNS)
      .where('properties.id', '=', sql.ref<string>(idColumn));
    return jsonObjectFrom(summary).$notNull();
  }
}

export const PROPERTY_SUMMARY_COLUMNS = [
  'properties.id',
  'properties.display_id as property_id',
  ...SUMMARY_FIELDS,
] as const;

/* For the lists of tables that have a `property_id`. */

export const byPropertyName = () =>
  sql`(select lower(property_name) from ${COST_CENTRES} as centre where centre.id = property_id)`;

/** Matches a search word that can only be a floor and unit, such as `#08-03A`. */
const UNIT_LABEL_PATTERN = /^%(#|\d\d-)\d/;

/** Matches only the name, code and unit, so that "active" or "condominium" finds nothing. */
export function propertyMatches(pattern: string) {
  const column = sql.ref(UNIT_LABEL_PATTERN.test(pattern) ? 'search' : 'name_search');
  return sql`property_id in (select id from properties where ${column} like ${pattern})`;
}

/** `propertyMatches`, for a list that also has overheads. */
export function costCentreMatches(pattern: string) {
  const company = sql`${COMPANY_ID}::uuid`;
  const words = `${COMPANY_NAME.toLowerCase()} overheads`;
  return [propertyMatches(pattern), sql`property_id = ${company} and ${words} like ${pattern}`];
}
