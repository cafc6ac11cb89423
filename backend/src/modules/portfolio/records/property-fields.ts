import type { Day } from '#common/calendar';
import { PROPERTY_STATUSES, PROPERTY_TYPES } from '#common/options';
import {
  CalendarDay,
  Choice,
  Decimal,
  Flag,
  Integer,
  Notes,
  Text,
  Uuid,
  type OneOf,
} from '#platform/records';

const FLOOR = { pattern: /^\d{2}$/, message: 'Floor must be exactly 2 digits' };
/** Some units end in a letter, as in #08-03A. */
const UNIT = { pattern: /^\d{2,}[A-Za-z]?$/, message: 'Unit must be at least 2 digits' };
/** Bulk Create numbers rooms with two digits. */
const ROOM_COUNT = { max: 99 };

export class PropertyFields {
  @Text('Property code', { required: true, max: 3 }) property_code!: string;
  @Text('Property name', { required: true }) property_name!: string;

  @Choice('Property type', PROPERTY_TYPES, { required: true })
  property_type!: OneOf<typeof PROPERTY_TYPES>;

  @Choice('Status', PROPERTY_STATUSES, { default: 'active' })
  operational_status!: OneOf<typeof PROPERTY_STATUSES>;

  @Text('Floor', { format: FLOOR }) property_floor_number?: string | null;
  @Text('Unit', { max: 20, format: UNIT }) property_unit_number?: string | null;
  @Text('Block number', { max: 20 }) property_block_number?: string | null;
  @Text('Street address') property_street_address?: string | null;
  @Text('Postal code', { max: 20 }) property_postal_code?: string | null;
  @Text('District') property_district?: string | null;
  @Notes('Notes') property_notes?: string | null;

  @Decimal('Total sqft', { positive: true }) specs_total_sqft?: number | null;
  @Integer('Total bedrooms', { max: 999 }) specs_total_bedrooms?: number | null;
  @Integer('Common rooms', ROOM_COUNT) specs_total_cmr?: number | null;
  @Integer('Master bedrooms', ROOM_COUNT) specs_total_mbr?: number | null;
  @Integer('Studios', ROOM_COUNT) specs_total_stu?: number | null;

  @Flag('Registered for the higher occupancy cap') specs_higher_cap_registered?: boolean | null;

  @Text('Acquisition source') acquisition_source?: string | null;
  @CalendarDay('Viewing date') acquisition_viewing_date?: Day | null;
  @CalendarDay('Keys received date') acquisition_keys_received_date?: Day | null;
  @Uuid('Agent') acquisition_agent_id?: string | null;
}
