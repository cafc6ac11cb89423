import type { Importable } from '../../../../../common/imports.js';
import { CalendarDay, Money, Notes, Only, Text } from '../../../platform/index.js';
import { CreateRoom, LetRoom } from '../../leasing/index.js';
import { ScreenedContactFields } from '../../people/index.js';
import { CreateLandlord, CreateProperty, PropertyLeaseFields } from '../../portfolio/index.js';
import { columnsOf, type Column } from './column.js';
import { columnsAbout, FullName, isAboutAlternate } from './people.js';

/* The columns follow from the commands. Declared here is only what takes the place of an id or a list. */

const OTHERS = { description: 'Their emails, ID numbers or full names, with semicolons between' };

class CoLandlords {
  @Notes('Co-landlord emails', OTHERS) co_landlord_emails?: string;
}

class CoTenants {
  @Notes('Co-tenant emails', OTHERS) co_tenant_emails?: string;
}

const IN_ORDER = {
  description: "In the co-tenants' order, with semicolons between. Any may be empty",
};

class RelationshipDates {
  @CalendarDay('Tenant relationship start') tenant_relationship_start?: string;
  @CalendarDay('Tenant relationship end') tenant_relationship_end?: string;
  @Notes('Co-tenant relationship starts', IN_ORDER) co_tenant_relationship_starts?: string;
  @Notes('Co-tenant relationship ends', IN_ORDER) co_tenant_relationship_ends?: string;
}

class OpeningBalance {
  @Money('Opening balance', { description: 'What is owed when billing begins, or minus a credit' })
  opening_balance?: number;
}

class AlternateName {
  @Text('Alternate name') alternate_name?: string;
}

/** This flag only lifts the form's demand for a tenant, which no file has to meet. */
const isStored = ({ key }: Column) => key !== 'vacant';

const PROPERTY_CODE = columnsOf(Only(CreateProperty, ['property_code']));
const OF_ANY_CONTACT = [...columnsOf(AlternateName), ...columnsOf(FullName, { isExtra: true })];

function alternatesLast(columns: Column[]): Column[] {
  const place = ({ key }: Column) => Number(isAboutAlternate(key));
  return columns.sort((one, other) => place(one) - place(other));
}

export const COLUMNS: Record<Importable, Column[]> = {
  landlords: alternatesLast([...columnsOf(CreateLandlord), ...OF_ANY_CONTACT]),
  properties: [
    ...columnsOf(CreateProperty),
    ...columnsOf(PropertyLeaseFields),
    ...columnsAbout('landlord'),
    ...columnsOf(CoLandlords),
    ...columnsAbout('agent'),
  ],
  rooms: [...PROPERTY_CODE, ...columnsOf(CreateRoom).filter(isStored)],
  tenants: alternatesLast([...columnsOf(ScreenedContactFields), ...OF_ANY_CONTACT]),
  tenancies: [
    ...PROPERTY_CODE,
    ...columnsOf(Only(CreateRoom, ['room_number'])),
    ...columnsAbout('tenant'),
    ...columnsOf(CoTenants),
    ...columnsOf(LetRoom),
    ...columnsOf(OpeningBalance),
    ...columnsOf(RelationshipDates),
  ],
};

/** The columns of a template, and those that an export needs in order to be imported again. */
export function importColumns(resource: Importable): Column[] {
  return COLUMNS[resource].filter(({ isExtra }) => !isExtra);
}
