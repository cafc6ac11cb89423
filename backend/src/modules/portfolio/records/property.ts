import { isDeepStrictEqual } from 'node:util';
import { defineRecord } from '#platform/define';
import {
  Reference,
  storedValues,
  toSearchForm,
  type Numbered,
  type RecordColumns,
  type ReferenceOptions,
} from '#platform/records';
import {
  describeLinks,
  linksAsEntries,
  linksPart,
  liveLinks,
  withLinkDeleted,
  withLinkRestored,
  withLiveLinks,
  type Link,
  type LinkChange,
  type LinkRow,
} from '#modules/people';
import { PropertyFields } from './property-fields.js';

export interface Property extends PropertyFields, Numbered {
  landlords: Link[];
}

type PropertyEvent =
  | { type: 'PropertyCreated'; data: Property }
  | { type: 'PropertyCorrected'; data: Partial<PropertyFields> }
  | { type: 'PropertyLandlordsChanged'; data: Pick<Property, 'landlords'> }
  | { type: 'LandlordLinkDeleted' | 'LandlordLinkRestored'; data: LinkChange };

function evolve(property: Property, event: PropertyEvent): Property {
  switch (event.type) {
    case 'PropertyCreated':
    case 'PropertyCorrected':
      return { ...property, ...event.data };
    case 'PropertyLandlordsChanged':
      return { ...property, landlords: withLiveLinks(property.landlords, event.data.landlords) };
    case 'LandlordLinkDeleted':
      return { ...property, landlords: withLinkDeleted(property.landlords, event.data) };
    case 'LandlordLinkRestored':
      return { ...property, landlords: withLinkRestored(property.landlords, event.data) };
  }
}

export function changeLandlords(property: Property, landlords: Link[]): PropertyEvent[] {
  if (isDeepStrictEqual(liveLinks(property.landlords), landlords)) return [];
  return [{ type: 'PropertyLandlordsChanged', data: { landlords } }];
}

/** The bedroom count, or where that was left out, the sum of the counts by type. */
function totalRooms(property: Property): number | null {
  const counts = [property.specs_total_cmr, property.specs_total_mbr, property.specs_total_stu];
  const given = counts.filter((count) => count != null);
  const sum = given.length > 0 ? given.reduce((total, count) => total + count) : null;

  return property.specs_total_bedrooms ?? sum;
}

function rowOf(property: Property) {
  return {
    ...storedValues(PropertyFields, property),
    total_rooms: totalRooms(property),
    name_search: toSearchForm(`${property.property_code} ${property.property_name}`),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    properties: ReturnType<typeof rowOf> & RecordColumns;
    property_landlords: LinkRow<'property_id', 'landlord'>;
  }
}

/** `#08-03A` */
function unitLabelOf({ property_floor_number: floor, property_unit_number: unit }: PropertyFields) {
  return (floor ?? unit) && `#${[floor, unit].filter(Boolean).join('-')}`;
}

export const propertyRecord = defineRecord({
  name: 'property',
  table: 'properties',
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
  deletable: true,

  row: rowOf,
  parts: [linksPart('landlord', 'property_landlords', 'property_id')],
  label: (property) => property.property_name,
  searchable: (property) => [
    property.property_code,
    property.property_name,
    property.property_type,
    property.property_district,
    property.property_block_number && `Block ${property.property_block_number}`,
    property.property_street_address,
    unitLabelOf(property),
    property.property_postal_code,
    property.operational_status,
  ],
  historyFields: {
    landlords: {
      label: 'Landlords',
      text: (property, labelOf) => describeLinks(property.landlords, labelOf),
      input: (property) => linksAsEntries(property.landlords, 'main_landlord'),
    },
  },
});

export const PropertyReference = (options?: ReferenceOptions) =>
  Reference('Property', propertyRecord, { required: 'Must select a property', ...options });
