import { sql } from 'kysely';
import { RECORD_TIMES, type ReportingView } from '#platform/records';
import { COST_CENTRES } from '../records/cost-centres.js';

export const propertiesView: ReportingView = {
  name: 'properties',
  comment: 'The homes that the operator leases, one row each',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as P-0001'],
    property_code: ['text', 'Up to three characters, unique whatever their case'],
    property_name: ['text', 'Its name'],
    property_type: ['text', 'Such as Condominium or Shophouse'],
    operational_status: ['text', 'active, renovation or inactive'],
    property_block_number: ['text', 'The block'],
    property_street_address: ['text', 'The street'],
    property_floor_number: ['text', 'The floor, in two digits'],
    property_unit_number: ['text', 'The unit'],
    property_postal_code: ['text', 'The postal code'],
    property_district: ['text', 'The district'],
    specs_total_sqft: ['numeric', 'Its area in square feet'],
    specs_total_bedrooms: ['integer', 'Its bedrooms'],
    total_rooms: ['integer', 'The rooms that it is meant to have, entered yet or not'],
    acquisition_source: ['text', 'How the operator came by it'],
    acquisition_agent_id: ['uuid', 'The agent who brought it, in contacts'],
    acquisition_keys_received_date: ['date', 'When the keys were received'],
    ...RECORD_TIMES,
  },
  query: sql`select * from properties where system_deleted_at is null`,
};

export const propertyLandlordsView: ReportingView = {
  name: 'property_landlords',
  comment: 'Who owns what, one row for each landlord of each property',
  columns: {
    property_id: ['uuid', 'In properties'],
    landlord_id: ['uuid', 'In contacts'],
    main_landlord: ['boolean', 'True for one landlord of each property'],
    relationship_start_date: ['date', 'Since when'],
    relationship_end_date: ['date', 'Until when'],
  },
  query: sql`select * from property_landlords where deleted_with is null`,
};

export const costCentresView: ReportingView = {
  name: 'cost_centres',
  comment: 'What the property_id of a bill, a payment or a journal line can name',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as P-0001. The company is P-0000'],
    property_code: ['text', 'Up to three characters'],
    property_name: ['text', 'Its name'],
    is_company: ['boolean', 'True for the one row that holds the overheads, and is no property'],
  },
  query: sql`select * from ${COST_CENTRES} as centres where system_deleted_at is null`,
};
