import {
  asSearched,
  storedValues,
  type Folded,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import {
  describeLinks,
  linkColumns,
  linksAsEntries,
  type LinkColumns,
} from '../../people/index.js';
import { PropertyFields } from './fields.js';
import { evolve, totalRooms, type Property, type PropertyEvent } from './property.js';

type PropertyRow = Stored<PropertyFields> & { total_rooms: number | null; name_search: string };

interface LandlordLinkRow extends LinkColumns {
  property_id: string;
  landlord_id: string;
  main_landlord: boolean;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    properties: PropertyRow & RecordColumns;
    property_landlords: LandlordLinkRow;
  }
}

function landlordLinkRows(property: Folded<Property>): LandlordLinkRow[] {
  return property.state.landlords.map((link, rank) => ({
    property_id: property.id,
    landlord_id: link.contact_id,
    main_landlord: link.main,
    ...linkColumns(property, link, rank),
  }));
}

/** `#08-03A` */
function doorOf({ property_floor_number: floor, property_unit_number: unit }: PropertyFields) {
  return (floor ?? unit) && `#${[floor, unit].filter(Boolean).join('-')}`;
}

export const propertyRecord: RecordType<Property, PropertyEvent> = {
  name: 'property',
  noun: { one: 'property', many: 'properties' },
  displayPrefix: 'P',
  fields: PropertyFields,
  events: {
    PropertyCreated: [],
    PropertyCorrected: [],
    PropertyLandlordsChanged: [],
    LandlordLinkDeleted: [],
    LandlordLinkRestored: [],
  },
  evolve,
  deletion: { deleted: 'PropertyDeleted', restored: 'PropertyRestored' },

  table: 'properties',
  row: (property): PropertyRow => ({
    ...storedValues(PropertyFields, property),
    total_rooms: totalRooms(property),
    name_search: asSearched(`${property.property_code} ${property.property_name}`),
  }),
  parts: [
    {
      table: 'property_landlords',
      owner: 'property_id',
      noun: { one: 'landlord link', many: 'landlord links' },
      rows: landlordLinkRows,
    },
  ],
  resource: () => 'properties',
  label: (property) => property.property_name,
  searchable: (property) => [
    property.property_code,
    property.property_name,
    property.property_type,
    property.property_district,
    property.property_block_number && `Block ${property.property_block_number}`,
    property.property_street_address,
    doorOf(property),
    property.property_postal_code,
    property.operational_status,
  ],
  summaries: {
    landlords: {
      label: 'Landlords',
      text: (property, labelOf) => describeLinks(property.landlords, labelOf),
      input: (property) => linksAsEntries(property.landlords, 'main_landlord'),
    },
  },
};
