import { PROPERTY_STATUSES, PROPERTY_TYPES } from '#common/options';
import { byColumn, byText, choiceFilter, idFilter, textFilter } from '#platform/api';
import { action, defineResource } from '#platform/define';
import { propertyLeaseRecord } from '../property-leases/property-lease.js';
import { propertyRecord } from '../records/property.js';
import { addProperty, CorrectProperty, correctProperty, CreateProperty } from './commands.js';
import { CompanyController } from './company.js';
import { propertyExtensions } from './extensions.js';
import { PropertyController } from './options.js';
import { costCentresView, propertiesView, propertyLandlordsView } from './reporting.js';
import { propertyDeletionRule } from './rules.js';
import { byLeaseEnd, byOccupancy, occupancyOf, propertyColumns, PropertyView } from './view.js';

export const properties = defineResource(propertyRecord, {
  view: PropertyView,
  displayIdField: 'property_id',
  historyIncludes: [propertyLeaseRecord],
  sorts: {
    property_code: byText('property_code'),
    property_name: byText('property_name'),
    property_type: byColumn('property_type'),
    property_district: byText('property_district'),
    specs_total_bedrooms: byColumn('specs_total_bedrooms'),
    total_rooms: byColumn('total_rooms'),
    operational_status: byColumn('operational_status'),
    occupancy: byOccupancy,
    lease_end_date: byLeaseEnd,
  },
  filters: {
    property_code: textFilter('property_code'),
    property_type: choiceFilter('property_type', PROPERTY_TYPES),
    property_district: textFilter('property_district'),
    operational_status: choiceFilter('operational_status', PROPERTY_STATUSES),
    acquisition_agent_id: idFilter('acquisition_agent_id'),
  },

  select: (query, today, ids) =>
    query
      .select((property) => propertyColumns(property, today))
      .leftJoin(occupancyOf(today, ids), 'occupancy.property_id', 'properties.id'),

  create: action(CreateProperty, addProperty),
  correct: action(CorrectProperty, correctProperty),
  controllers: [PropertyController, CompanyController],
  extensions: propertyExtensions,
  reporting: [propertiesView, propertyLandlordsView, costCentresView],
  deletionRules: [propertyDeletionRule],
});
