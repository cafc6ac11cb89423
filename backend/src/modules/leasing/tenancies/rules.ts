import type { Day } from '#common/calendar';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { contactRecord, liveLinks } from '#modules/people';
import type { Tenancy } from './tenancy.js';

export function checkNotCancelled(tenancy: LoadedRecord<Tenancy>): void {
  if (tenancy.state.cancelled_on) {
    throw new Conflict(`Tenancy ${displayIdOf(tenancy)} has been cancelled`);
  }
}

/** A change of dates, a renewal or a restore must not put an erased tenant in an open tenancy. */
export async function checkNoTenantIsErased(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<void> {
  const isPast = (day?: Day | null) => day != null && day < work.today;
  if (isPast(tenancy.state.end_date) || tenancy.state.cancelled_on) return;

  const ids = liveLinks(tenancy.state.tenants)
    .filter((link) => link.main || !isPast(link.relationship_end_date))
    .map((link) => link.contact_id);
  const erased = (await work.findAll(contactRecord, ids)).find(({ state }) => state.erased);
  if (erased) {
    throw new Conflict(
      `Tenant ${displayIdOf(erased)} has been erased, and cannot be in a tenancy that has not ended`,
    );
  }
}
