import { formatDay, type Day } from '#common/calendar';
import { isAnniversary } from '#common/rent-periods';
import { Conflict, InvalidInput } from '#platform/errors';
import type { Targeted, UnitOfWork } from '#platform/eventing';
import { displayIdOf, parseInput, type LoadedRecord } from '#platform/records';
import { hasLeft, liveLinks, resolveLinks } from '#modules/people';
import { billFromForRenewal, withSuggestedTerm } from '#modules/portfolio';
import type { Room } from '../records/room.js';
import { TENANT_LINKS, TenantEntry } from '../tenancies/commands.js';
import type { TenancyFields } from '../tenancies/fields.js';
import { openTenancy } from '../tenancies/open-tenancy.js';
import { tenancyRecord } from '../tenancies/record.js';
import { successorOf } from '../tenancies/renewal-chain.js';
import { checkNotCancelled } from '../tenancies/rules.js';
import { nonTenantCount, peakTenantCount } from '../tenancies/stays.js';
import { hasTerms, mainTenantOf, paymentReferenceOf, type Tenancy } from '../tenancies/tenancy.js';

/** The terms that a renewal or a change of room keeps. */
const CARRIED_OVER = [
  'monthly_rent',
  'billing_cycle',
  'payment_method',
  'utilities_included',
  'utility_cap',
  'minor_repair_cap',
  'furniture_included',
  'furnishing_status',
  'renewal_option',
  'renewal_months',
  'security_deposit',
  'termination_allowed',
  'termination_notice_days',
  'termination_penalty_amount',
  'termination_penalty_type',
] as const satisfies (keyof TenancyFields)[];

/** Loads a tenancy, and refuses one that is cancelled or has a successor. */
export async function loadEndOfChain(
  work: UnitOfWork,
  target: Targeted,
): Promise<LoadedRecord<Tenancy>> {
  const tenancy = await work.load(tenancyRecord, target);
  checkNotCancelled(tenancy);

  const successor = await successorOf(work, tenancy.id);
  if (successor) {
    const name = `Tenancy ${displayIdOf(tenancy)}`;
    throw new Conflict(`${name} is continued by Tenancy ${displayIdOf(successor)}`);
  }
  return tenancy;
}

export function checkHasTerms(tenancy: LoadedRecord<Tenancy>): void {
  if (!hasTerms(tenancy.state)) {
    throw new Conflict(`Tenancy ${displayIdOf(tenancy)} has no terms yet. Complete it first`);
  }
}

/** Loads a tenancy that has its terms and has no successor. */
export async function loadLatestTenancy(
  work: UnitOfWork,
  target: Targeted,
): Promise<LoadedRecord<Tenancy>> {
  const tenancy = await loadEndOfChain(work, target);
  checkHasTerms(tenancy);
  return tenancy;
}

/** Gives a tenancy its last day, after which it is no longer rolling. */
export function endingOn(tenancy: Tenancy, end_date: Day) {
  return withSuggestedTerm({ end_date, ...(tenancy.rolling && { rolling: false }) }, tenancy);
}

/** The end date and term for ending a tenancy early on `day`. Errors are reported on `field`. */
export function endDateChanges({ state }: LoadedRecord<Tenancy>, day: Day, field: string) {
  if (day < state.start_date) {
    const message = `The tenancy only starts on ${formatDay(state.start_date)}`;
    throw new InvalidInput({ [field]: message });
  }
  if (state.end_date && day > state.end_date) {
    const message = `The tenancy ends on ${formatDay(state.end_date)}. Renew it, or correct its end date`;
    throw new InvalidInput({ [field]: message });
  }
  return endingOn(state, day);
}

/** The tenants who have not left by `day`, with their later dates, or else the main tenant. */
function remainingTenants(tenancy: Tenancy, day: Day): TenantEntry[] {
  const staying = liveLinks(tenancy.tenants).filter((link) => !hasLeft(link, day));
  if (staying.length === 0) return [parseInput(TenantEntry, { tenant_id: mainTenantOf(tenancy) })];

  return staying.map(
    ({ contact_id, main, relationship_start_date: first, relationship_end_date }) =>
      parseInput(TenantEntry, {
        tenant_id: contact_id,
        main_tenant: main,
        relationship_start_date: first && first > day ? first : null,
        relationship_end_date,
      }),
  );
}

/** Opens the tenancy that continues another, for the tenants who are still there. */
export async function openSuccessor(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Tenancy>,
  room: LoadedRecord<Room>,
  { rent_changes, ...terms }: TenancyFields & Pick<Tenancy, 'rent_changes'>,
  conflictField: string,
): Promise<string> {
  const day = terms.start_date;
  const tenants = await resolveLinks(work, TENANT_LINKS, remainingTenants(state, day), [], day);
  if (!tenants.some((link) => link.main && link.contact_id === mainTenantOf(state))) {
    work.warn(
      'The main tenant has left by then, so the next tenant is the main one of the new tenancy',
    );
  }
  // Otherwise the tenants who have left would be counted as occupants who are not tenants.
  const remaining = Math.max(nonTenantCount(state) + peakTenantCount({ ...terms, tenants }), 1);
  const occupants_number = state.occupants_number && Math.min(state.occupants_number, remaining);

  const kept = Object.fromEntries(CARRIED_OVER.map((name) => [name, terms[name] ?? state[name]]));
  const fields = {
    ...terms,
    ...kept,
    occupants_number,
    payment_day: isAnniversary(kept) ? null : state.payment_day,
    bill_from: billFromForRenewal(state, terms.start_date),
  };
  const continuation = {
    renews_id: id,
    payment_reference: paymentReferenceOf(state),
    rent_changes,
  };
  return openTenancy(work, room, fields, tenants, conflictField, continuation);
}
