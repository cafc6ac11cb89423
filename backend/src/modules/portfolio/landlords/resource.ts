import { ApiProperty } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { goesWith, idFilter, type Resource, type Tables } from '../../../platform/index.js';
import { contactsOfType, ContactView, everLinkedTo, selectContacts } from '../../people/index.js';
import { propertyRecord } from '../properties/projection.js';
import { PROPERTY_SUMMARY_COLUMNS, PropertySummary } from '../properties/summary.js';

class LandlordProperty extends PropertySummary {
  @ApiProperty() main_landlord!: boolean;
}

export class LandlordView extends ContactView {
  @ApiProperty({ type: [LandlordProperty] }) properties!: LandlordProperty[];
}

const propertiesOf = (landlord: ExpressionBuilder<Tables, 'contacts'>) =>
  landlord
    .selectFrom('property_landlords as link')
    .innerJoin('properties', 'properties.id', 'link.property_id')
    .select([...PROPERTY_SUMMARY_COLUMNS, 'main_landlord'])
    .whereRef('link.landlord_id', '=', 'contacts.id')
    .where(goesWith('contacts', 'link'))
    .orderBy('properties.number');

const contacts = contactsOfType('Landlord');

export const landlords: Resource<LandlordView> = {
  ...contacts,
  view: LandlordView,
  filters: {
    ...contacts.filters,
    property_id: {
      ...idFilter('property_id'),
      where: (ids) => sql`id in (
        select landlord_id from property_landlords
        where property_id = any(${ids}) and deleted_with is null
      )`,
    },
  },
  related: (db, id) => everLinkedTo(db, id, propertyRecord, 'landlords'),

  select: (db, ids) =>
    selectContacts(db, ids).select((landlord) =>
      jsonArrayFrom(propertiesOf(landlord)).as('properties'),
    ),
};
