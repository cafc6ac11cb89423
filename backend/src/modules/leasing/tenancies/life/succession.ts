import { formatDay, type Day } from '../../../../../../common/calendar.js';
import {
  Conflict,
  displayIdOf,
  InvalidInput,
  parseInput,
  type Folded,
  type Targeted,
  type Work,
} from '../../../../platform/index.js';
import { hasLeft, liveLinks, resolveLinks } from '../../../people/index.js';
import { billFromAfter, withTerm } from '../../../portfolio/index.js';
import type { Room } from '../../rooms/room.js';
import { successorOf } from '../chain-order.js';
import { TENANT_LINKS, TenantEntry } from '../commands.js';
import { openTenancy } from '../decisions.js';
import type { TenancyFields } from '../fields.js';
import { tenancyRecord } from '../projection.js';
import { checkNotCancelled } from '../rules.js';
import { mostTenants, otherOccupants } from '../stays.js';
import { mainTenantOf, referenceOf, type Tenancy } from '../tenancy.js';

/** The terms that a renewal or a change of room keeps. */
const CARRIED_OVER = [
  'monthly_rent',
  'payment_day',
  'payment_method',
  'utilities_included',
  'utility_cap',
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

/** A tenancy with its terms, which no other continues yet. */
export type Latest = Folded<Tenancy> & { endDate: Day };

/** A tenancy that is not cancelled, and that no other continues. */
export async function loadLastStay(work: Work, target: Targeted): Promise<Folded<Tenancy>> {
  const tenancy = await work.load(tenancyRecord, target);
  checkNotCancelled(tenancy);

  const successor = await successorOf(work, tenancy.id);
  if (successor) {
    const name = `Tenancy ${displayIdOf(tenancy)}`;
    throw new Conflict(`${name} is continued by Tenancy ${displayIdOf(successor)}`);
  }
  return tenancy;
}

export async function loadLatest(work: Work, target: Targeted): Promise<Latest> {
  const tenancy = await loadLastStay(work, target);

  const endDate = tenancy.state.end_date;
  if (endDate == null) {
    throw new Conflict(`Tenancy ${displayIdOf(tenancy)} has no terms yet. Complete it first`);
  }
  return { ...tenancy, endDate };
}

/** The values that make a day within a tenancy its last. `field` is where the day was entered. */
export function endingOn({ state, endDate }: Latest, day: Day, field: string) {
  if (day < state.start_date) {
    const message = `The tenancy only starts on ${formatDay(state.start_date)}`;
    throw new InvalidInput({ [field]: message });
  }
  if (day > endDate) {
    const message = `The tenancy ends on ${formatDay(endDate)}. Renew it, or correct its end date`;
    throw new InvalidInput({ [field]: message });
  }
  return withTerm({ end_date: day }, state);
}

/** Those who have not left by a day, with their dates from then on. Failing any, the main tenant. */
function stayingOn(tenancy: Tenancy, day: Day): TenantEntry[] {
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
  work: Work,
  { id, state }: Latest,
  room: Folded<Room>,
  terms: TenancyFields,
  clashField: string,
): Promise<string> {
  const day = terms.start_date;
  const tenants = await resolveLinks(work, TENANT_LINKS, stayingOn(state, day), [], day);
  if (!tenants.some((link) => link.main && link.contact_id === mainTenantOf(state))) {
    work.warn(
      'The main tenant has left by then, so the next tenant is the main one of the new tenancy',
    );
  }
  // Those who have left would otherwise count as occupants who are not tenants.
  const remaining = Math.max(otherOccupants(state) + mostTenants({ ...terms, tenants }), 1);
  const occupants_number = state.occupants_number && Math.min(state.occupants_number, remaining);

  const kept = Object.fromEntries(CARRIED_OVER.map((name) => [name, terms[name] ?? state[name]]));
  const fields = {
    ...terms,
    ...kept,
    occupants_number,
    bill_from: billFromAfter(state, terms.start_date),
  };
  const succession = { renews_id: id, payment_reference: referenceOf(state) };
  return openTenancy(work, room, fields, tenants, clashField, succession);
}
