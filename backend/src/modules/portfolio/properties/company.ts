import { COMPANY_ID } from '#common/billing';
import { ReadRoute } from '#platform/api';
import { ResourceRoutes } from '#platform/define';
import { storedValues } from '#platform/records';
import { COMPANY } from '../records/cost-centres.js';
import { PropertyFields } from '../records/property-fields.js';
import { PropertyView } from './view.js';

/** The company is no record, and so was never created or changed. */
const NEVER = new Date(0).toISOString();

const COMPANY_VIEW: PropertyView = {
  id: COMPANY_ID,
  property_id: COMPANY.display_id,
  ...storedValues(PropertyFields, COMPANY),
  total_rooms: null,
  room_count: 0,
  let_rooms: 0,
  available_rooms: 0,
  agent: null,
  lease: null,
  leased_until: null,
  landlords: [],
  version: 0,
  system_created_at: NEVER,
  system_created_by: null,
  system_updated_at: NEVER,
  system_updated_by: null,
  system_deleted_at: null,
};

/** Answers a program that follows the `property_id` of an overhead, as it does any other bill's. */
@ResourceRoutes('properties')
export class CompanyController {
  @ReadRoute(COMPANY_ID, PropertyView, 'The company, as a property with no rooms')
  read() {
    return COMPANY_VIEW;
  }
}
