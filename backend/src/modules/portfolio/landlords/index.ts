import { ApiProperty } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { idFilter, isShownWith } from '#platform/api';
import { defineResource, deletionActions } from '#platform/define';
import type { Tables } from '#platform/storage';
import {
  contactRecord,
  contactsOfType,
  ContactView,
  everLinkedTo,
  selectContact,
  withErasureRoutes,
} from '#modules/people';
import { PROPERTY_SUMMARY_COLUMNS, PropertySummary } from '../records/property-summary.js';
import { propertyRecord } from '../records/property.js';
import { correctLandlord, createLandlord } from './commands.js';
import { landlordErasureRule } from './erasure.js';
import { landlordDeletionRule } from './property-links.js';

class LandlordProperty extends PropertySummary {
  @ApiProperty() main_landlord!: boolean;
}

class LandlordView extends ContactView {
  @ApiProperty({ type: [LandlordProperty] }) properties!: LandlordProperty[];
}

const propertiesOf = (landlord: ExpressionBuilder<Tables, 'contacts'>) =>
  landlord
    .selectFrom('property_landlords as link')
    .innerJoin('properties', 'properties.id', 'link.property_id')
    .select([...PROPERTY_SUMMARY_COLUMNS, 'main_landlord'])
    .whereRef('link.landlord_id', '=', 'contacts.id')
    .where(isShownWith('contacts', 'link'))
    .orderBy('properties.number');

const contacts = contactsOfType('Landlord');

export const landlords = withErasureRoutes(
  defineResource(contactRecord, {
    ...contacts,
    controllerName: 'LandlordController',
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

    select: (query) =>
      selectContact(query).select((landlord) =>
        jsonArrayFrom(propertiesOf(landlord)).as('properties'),
      ),

    create: createLandlord,
    correct: correctLandlord,
    deletion: deletionActions(contactRecord, { name: 'Landlord' }),
    deletionRules: [landlordDeletionRule],
    erasureRules: [landlordErasureRule],
  }),
);
