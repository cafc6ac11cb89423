import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { RecordView } from '#platform/api';
import type { Tables } from '#platform/storage';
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

/** A property as the records that belong to it show it. */
export class PropertySummary extends PickType(RecordView(PropertyFields), [
  'id',
  ...SUMMARY_FIELDS,
]) {
  @ApiProperty({ example: 'P-0001' }) property_id!: string;

  static select(idColumn: string) {
    const summary = expressionBuilder<Tables>()
      .selectFrom('properties')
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
  sql`(select lower(property_name) from properties where properties.id = property_id)`;

/** Matches a search word that can only be a floor and unit, such as `#08-03A`. */
const UNIT_LABEL_PATTERN = /^%(#|\d\d-)\d/;

/** Matches only the name, code and unit, so that "active" or "condominium" finds nothing. */
export function propertyMatches(pattern: string) {
  const column = sql.ref(UNIT_LABEL_PATTERN.test(pattern) ? 'search' : 'name_search');
  return sql`property_id in (select id from properties where ${column} like ${pattern})`;
}
