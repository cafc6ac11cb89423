import { sql } from 'kysely';
import { COMPANY_ID, COMPANY_NAME } from '#common/billing';

/** What stands in for a property in the books. No property has the number 0. */
export const COMPANY = {
  id: COMPANY_ID,
  display_id: 'P-0000',
  label: COMPANY_NAME,
  property_code: 'CO.',
  property_name: COMPANY_NAME,
  property_type: 'Other',
  property_floor_number: null,
  property_unit_number: null,
  property_block_number: null,
  property_street_address: null,
  property_postal_code: null,
  property_district: null,
  operational_status: 'active',
} as const;

const { id, ...TEXTS } = COMPANY;

/**
 * The properties, deleted ones included, and the company: all that a journal line's `property_id` can
 * name. It has the columns of `COMPANY`, and `is_company` and `system_deleted_at`.
 */
export const COST_CENTRES = sql`(
  select id, ${sql.join(Object.keys(TEXTS).map((column) => sql.ref(column)))},
    false as is_company, system_deleted_at
  from properties
  union all
  select ${sql.lit(id)}::uuid,
    ${sql.join(Object.values(TEXTS).map((text) => sql`${sql.lit(text)}::text`))},
    true, null::timestamptz)`;
