import { formatDay } from '#common/calendar';
import type { ErasureRule, UnitOfWork } from '#platform/eventing';

/**
 * Describes the landlord's current and future leases, through live links or links deleted with
 * `deletedWith`.
 */
export async function openLeasesOf(
  work: UnitOfWork,
  landlordId: string,
  deletedWith: string | null,
) {
  const leases = await work.db
    .selectFrom('property_landlords as link')
    .innerJoin('properties', 'properties.id', 'link.property_id')
    .innerJoin('property_leases as lease', 'lease.property_id', 'link.property_id')
    .select(['lease.display_id', 'properties.label', 'start_date', 'end_date'])
    .select('relationship_end_date as left_on')
    .where('landlord_id', '=', landlordId)
    .where('link.deleted_with', 'is not distinct from', deletedWith)
    .where('lease.system_deleted_at', 'is', null)
    .where('end_date', '>=', work.today)
    .orderBy('lease.number')
    .execute();

  // A landlord who has sold the property stays on its list, with a relationship end date.
  return leases
    .filter(
      ({ left_on, start_date }) => !left_on || (left_on >= work.today && left_on >= start_date),
    )
    .map(({ display_id, label, end_date }) => {
      return `Lease ${display_id} of ${label} runs until ${formatDay(end_date)}`;
    });
}

export const landlordErasureRule: ErasureRule = {
  refusals: (work, person) => openLeasesOf(work, person.id, null),
};
