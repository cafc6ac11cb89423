import { Conflict } from '#platform/errors';
import {
  checkNotDeleted,
  restoreConflict,
  type DeletionRule,
  type UnitOfWork,
} from '#platform/eventing';
import { describeRecord, displayIdOf, idsOf } from '#platform/records';
import {
  contactRecord,
  decideLinkDeletion,
  decideLinkRestore,
  hasLeft,
  withContactAdded,
  withContactRemoved,
  type Contact,
} from '#modules/people';
import { changeLandlords, propertyRecord } from '../records/property.js';
import { openLeasesOf } from './erasure.js';

/** The properties with a live link to the landlord, or with a link deleted with `deletedWith`. */
async function linkedProperties(
  work: UnitOfWork,
  landlordId: string,
  deletedWith: string | null = null,
) {
  const links = await work.db
    .selectFrom('property_landlords')
    .select('property_id as id')
    .where('landlord_id', '=', landlordId)
    .where('deleted_with', 'is not distinct from', deletedWith)
    .orderBy('property_id')
    .execute();
  return work.findAll(propertyRecord, idsOf(links));
}

/** Links a landlord to exactly these properties, as the main landlord only where there was none. */
export async function setProperties(work: UnitOfWork, landlordId: string, propertyIds: string[]) {
  for (const property of await linkedProperties(work, landlordId)) {
    if (propertyIds.includes(property.id)) continue;

    const remaining = withContactRemoved(property.state.landlords, landlordId, work.today);
    if (remaining.length === 0) {
      const message = `${describeRecord(property)} would be left without a landlord`;
      throw new Conflict(message, { property_ids: message });
    }
    work.record(propertyRecord, property.id, changeLandlords(property.state, remaining));
  }

  for (const id of propertyIds) {
    const { state } = await work.referenced(propertyRecord, 'property_ids', id);
    const landlords = withContactAdded(state.landlords, landlordId);
    work.record(propertyRecord, id, changeLandlords(state, landlords));
  }
}

/** A landlord's links are deleted and restored with the landlord. */
export const landlordDeletionRule: DeletionRule<Contact> = {
  type: contactRecord,

  async onDelete(work, landlord) {
    for (const { id, state } of await linkedProperties(work, landlord.id)) {
      const data = decideLinkDeletion(state.landlords, landlord.id, work.today);
      const property = work.record(propertyRecord, id, [{ type: 'LandlordLinkDeleted', data }]);
      if (property.state.landlords.some((link) => link.main && hasLeft(link, work.today))) {
        work.warn(`The main landlord of ${displayIdOf(property)} has left. Choose another`);
      }
    }
  },

  async onRestore(work, landlord) {
    const [lease] = landlord.state.erased ? await openLeasesOf(work, landlord.id, landlord.id) : [];
    if (lease) throw restoreConflict(landlord, `${lease}, and they have been erased`);

    for (const property of await linkedProperties(work, landlord.id, landlord.id)) {
      checkNotDeleted(landlord, property);
      const data = decideLinkRestore(property.state.landlords, landlord.id);
      work.record(propertyRecord, property.id, [{ type: 'LandlordLinkRestored', data }]);
    }
  },
};
