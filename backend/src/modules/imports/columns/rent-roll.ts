import { capitalise } from '#common/terms';
import { Money, Notes, PickFields, Text } from '#platform/records';
import { CreateRoom, LetRoom } from '#modules/leasing';
import { CreateProperty, PropertyLeaseFields } from '#modules/portfolio';
import { columnsOf, type Column } from './column.js';
import type { Party } from './parties.js';
import { columnsAbout } from './people.js';

class Extras {
  @Money('Opening balance', { description: 'What is owed when billing begins, or minus a credit' })
  opening_balance?: number;

  @Notes('Remarks', { description: 'Kept as a comment. An amount in it is never billed' })
  remarks?: string;

  @Text('Status', {
    description: 'Only checked: one that says Vacant or Moved out needs no tenant',
  })
  status?: string;
}

const SHARED_TERMS = [
  'start_date',
  'end_date',
  'monthly_rent',
  'security_deposit',
  'payment_day',
  'bill_from',
] as const;

const TENANCY_TERMS = [
  ...SHARED_TERMS,
  'rolling',
  'term',
  'deposit_months',
  'billing_cycle',
  'payment_method',
  'utility_cap',
  'utilities_included',
  'occupants_number',
] as const;

/** A lease and a tenancy have fields of the same names, so each gets its party's. */
function termsOf(party: Party, columns: Column[]): Column[] {
  return columns.map((column) => ({
    ...column,
    key: `${party}_${column.key}`,
    label: `${capitalise(party)} ${column.label.toLowerCase()}`,
    aliases: SHARED_TERMS.some((key) => key === column.key) ? [] : [column.label],
  }));
}

const PROPERTY = columnsOf(
  PickFields(CreateProperty, [
    'property_name',
    'property_unit_number',
    'property_street_address',
    'property_postal_code',
    'property_floor_number',
    'property_block_number',
    'property_code',
    'property_type',
    'specs_total_sqft',
  ]),
);
const ROOM = columnsOf(
  PickFields(CreateRoom, [
    'room_number',
    'room_type',
    'room_condition',
    'room_sqft',
    'furniture_bed_type',
    'asking_rent',
  ]),
);

const ALIASES: Record<string, string[]> = {
  property_name: ['Home', 'House', 'Location'],
  property_unit_number: ['Apartment', 'Apt', 'Flat', 'Property unit', 'Condo unit'],
  room_type: ['Type'],
  room_sqft: ['Size', 'Room size', 'Sqft'],
  tenant_occupants_number: ['Pax', 'No of occupants', 'No of pax'],
  tenant_term: ['Term', 'Lease term'],
  opening_balance: ['Arrears', 'Amount owing', 'Outstanding', 'Outstanding balance'],
  status: ['Room status', 'Tenancy status', 'Occupancy'],
  remarks: ['Remark', 'Notes', 'Note', 'Comments', 'Comment'],
};

const IN_TEMPLATE =
  /^(property_(name|unit_number|street_address|postal_code)|room_(number|type)|remarks|opening_balance|(landlord|tenant)_(name|email|phone|start_date|end_date|monthly_rent|security_deposit)|tenant_id_number)$/;

/** The other fields that a record requires have defaults, or follow from other cells. */
const REQUIRED =
  /^(property_name|room_number|landlord_name|(landlord|tenant)_(start_date|end_date|monthly_rent))$/;

export const RENT_ROLL_COLUMNS: Column[] = [
  ...PROPERTY,
  ...columnsAbout('landlord'),
  ...termsOf('landlord', columnsOf(PickFields(PropertyLeaseFields, SHARED_TERMS))),
  ...ROOM,
  ...columnsAbout('tenant'),
  ...termsOf('tenant', columnsOf(PickFields(LetRoom, TENANCY_TERMS))),
  ...columnsOf(Extras),
].map((column) => ({
  ...column,
  isRequired: REQUIRED.test(column.key),
  isExtra: !IN_TEMPLATE.test(column.key),
  aliases: [...(column.aliases ?? []), ...(ALIASES[column.key] ?? [])],
}));

/** Whether a column describes the home, and so holds for all of its rooms. */
export const isUnitKey = (key: string) => /^(property|specs|landlord)_/.test(key);
