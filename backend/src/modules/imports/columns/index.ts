import type { ImportKind } from '#common/imports';
import { AMENITIES, type Role } from '#common/options';
import { CalendarDay, isClosedTo, Money, Notes, PickFields, Text } from '#platform/records';
import { ChargeFields } from '#modules/billing';
import { CreateRoom, LetRoom } from '#modules/leasing';
import { ScreenedContactFields } from '#modules/people';
import { CreateLandlord, CreateProperty, PropertyLeaseFields } from '#modules/portfolio';
import { ASSET_COLUMNS } from './assets.js';
import { columnsOf, type Column } from './column.js';
import { columnsAbout, JoinedFields, isAboutAlternate } from './people.js';
import { RENT_ROLL_COLUMNS } from './rent-roll.js';

/* Columns are derived from the commands. The classes here only replace their ids and lists. */

const PEOPLE_LIST = {
  description: 'Their emails, ID numbers or full names, with semicolons between',
};

class CoLandlords {
  @Notes('Co-landlord emails', PEOPLE_LIST) co_landlord_emails?: string;
}

class CoTenants {
  @Notes('Co-tenant emails', PEOPLE_LIST) co_tenant_emails?: string;
}

const DATE_LIST = {
  description: "In the co-tenants' order, with semicolons between. Any may be empty",
};

class RelationshipDates {
  @CalendarDay('Tenant relationship start') tenant_relationship_start?: string;
  @CalendarDay('Tenant relationship end') tenant_relationship_end?: string;
  @Notes('Co-tenant relationship starts', DATE_LIST) co_tenant_relationship_starts?: string;
  @Notes('Co-tenant relationship ends', DATE_LIST) co_tenant_relationship_ends?: string;
}

class OpeningBalance {
  @Money('Opening balance', { description: 'What is owed when billing begins, or minus a credit' })
  opening_balance?: number;
}

class RentChanges {
  @Notes('Rent changes', { description: 'As in "16 Apr 2026: 1300; 01 Jan 2027: 1400"' })
  rent_changes?: string;
}

class Amenities {
  @Notes('Amenities', { description: `With semicolons between, any of: ${AMENITIES.join(', ')}` })
  amenities?: string;
}

class TenancyStart {
  @CalendarDay('Tenancy start', { required: true, description: 'Which tenancy of the room it is' })
  tenancy_start_date!: string;
}

class AlternateName {
  @Text('Alternate name') alternate_name?: string;
}

/** `vacant` only makes the form's tenant optional, and a file of rooms never has tenants. */
const isStored = ({ key }: Column) => key !== 'vacant';

const PROPERTY_CODE = columnsOf(PickFields(CreateProperty, ['property_code']));
const ROOM_NUMBER = columnsOf(PickFields(CreateRoom, ['room_number']));
const CONTACT_NAME_COLUMNS = [
  ...columnsOf(AlternateName),
  ...columnsOf(JoinedFields, { isExtra: true }),
];

function alternatesLast(columns: Column[]): Column[] {
  const place = ({ key }: Column) => Number(isAboutAlternate(key));
  return columns.sort((one, other) => place(one) - place(other));
}

export const COLUMNS: Record<ImportKind, Column[]> = {
  'rent-roll': RENT_ROLL_COLUMNS,
  landlords: alternatesLast([...columnsOf(CreateLandlord), ...CONTACT_NAME_COLUMNS]),
  properties: [
    ...columnsOf(CreateProperty),
    ...columnsOf(PropertyLeaseFields),
    ...columnsAbout('landlord'),
    ...columnsOf(CoLandlords),
    ...columnsAbout('agent'),
    ...columnsOf(RentChanges),
  ],
  rooms: [...PROPERTY_CODE, ...columnsOf(CreateRoom).filter(isStored), ...columnsOf(Amenities)],
  tenants: alternatesLast([...columnsOf(ScreenedContactFields), ...CONTACT_NAME_COLUMNS]),
  tenancies: [
    ...PROPERTY_CODE,
    ...ROOM_NUMBER,
    ...columnsAbout('tenant'),
    ...columnsOf(CoTenants),
    ...columnsOf(LetRoom),
    ...columnsOf(OpeningBalance),
    ...columnsOf(RelationshipDates),
    ...columnsOf(RentChanges),
  ],
  charges: [
    ...PROPERTY_CODE,
    ...ROOM_NUMBER,
    ...columnsOf(TenancyStart),
    ...columnsOf(ChargeFields),
  ],
  assets: ASSET_COLUMNS,
};

/** The columns of a template, and those that an export needs in order to be imported again. */
export function importColumns(resource: ImportKind, role?: Role): Column[] {
  return COLUMNS[resource].filter(({ isExtra, field }) => !isExtra && !isClosedTo(role, field));
}
