import {
  checkNotDeleted,
  Conflict,
  displayIdOf,
  inTheWay,
  mention,
  type DeletionRule,
  type Work,
} from '../../../platform/index.js';
import {
  contactRecord,
  deleteLink,
  hasLeft,
  joinLinks,
  leaveLinks,
  restoreLink,
  type Contact,
} from '../../people/index.js';
import { propertyRecord } from '../properties/projection.js';
import { changeLandlords } from '../properties/property.js';
import { openLeasesOf } from './erasure.js';

/** The properties that have a live link to the landlord, or one that a deletion took. */
async function linkedProperties(work: Work, landlordId: string, deletedWith: string | null = null) {
  const links = await work.db
    .selectFrom('property_landlords')
    .select('property_id')
    .where('landlord_id', '=', landlordId)
    .where('deleted_with', 'is not distinct from', deletedWith)
    .orderBy('property_id')
    .execute();
  return work.findAll(
    propertyRecord,
    links.map((link) => link.property_id),
  );
}

/** Links a landlord to exactly these properties. They become main only where there was nobody. */
export async function setProperties(work: Work, landlordId: string, propertyIds: string[]) {
  for (const property of await linkedProperties(work, landlordId)) {
    if (propertyIds.includes(property.id)) continue;

    const remaining = leaveLinks(property.state.landlords, landlordId, work.today);
    if (remaining.length === 0) {
      const message = `${mention(property)} would be left without a landlord`;
      throw new Conflict(message, { property_ids: message });
    }
    work.record(propertyRecord, property.id, changeLandlords(property.state, remaining));
  }

  for (const id of propertyIds) {
    const { state } = await work.referenced(propertyRecord, 'property_ids', id);
    work.record(propertyRecord, id, changeLandlords(state, joinLinks(state.landlords, landlordId)));
  }
}

/** A landlord's links go with them, and come back with them. */
export const landlordDeletionRule: DeletionRule<Contact> = {
  type: contactRecord,

  async onDelete(work, landlord) {
    for (const { id, state } of await linkedProperties(work, landlord.id)) {
      const data = deleteLink(state.landlords, landlord.id, work.today);
      const property = work.record(propertyRecord, id, [{ type: 'LandlordLinkDeleted', data }]);
      if (property.state.landlords.some((link) => link.main && hasLeft(link, work.today))) {
        work.warn(`The main landlord of ${displayIdOf(property)} has left. Choose another`);
      }
    }
  },

  async onRestore(work, landlord) {
    const [lease] = landlord.state.erased ? await openLeasesOf(work, landlord.id, landlord.id) : [];
    if (lease) throw inTheWay(landlord, `${lease}, and they have been erased`);

    for (const property of await linkedProperties(work, landlord.id, landlord.id)) {
      checkNotDeleted(landlord, property);
      const data = restoreLink(property.state.landlords, landlord.id);
      work.record(propertyRecord, property.id, [{ type: 'LandlordLinkRestored', data }]);
    }
  },
};
