import { type Day, earlier, later } from '../../../../../common/calendar';
import type { Occupant, Tenancy } from '../../../api/generated/types';
import { formatList } from '../../../ui/format';

/** A tenancy that has its rent, and either has an end date or is rolling. */
export type TenancyWithTerms = Tenancy & { monthly_rent: number; current_rent: number };

export const hasTerms = (tenancy: Tenancy): tenancy is TenancyWithTerms =>
  tenancy.monthly_rent !== null;

export function canMoveOut(tenancy: Tenancy): boolean {
  return !tenancy.renewed_as_id && !tenancy.move_out_date && !tenancy.cancelled_on;
}

/** That day, or the tenancy's first or last day if it is outside the tenancy. */
export function nearestDayOf({ start_date, end_date }: Tenancy, day: Day): Day {
  const started = later(day, start_date);
  return end_date ? earlier(started, end_date) : started;
}

function listNames(tenants: Occupant[]): string {
  const mainFirst = tenants.toSorted((one, other) => +other.main_tenant - +one.main_tenant);
  return formatList(mainFirst.map(({ name }) => name));
}

export const isOver = (status: string) => status === 'ended' || status === 'cancelled';

/** The main tenant and the others who have not left, or all tenants once the tenancy is over. */
export function namedTenants({ tenants, status }: Tenancy): Occupant[] {
  return tenants.filter((one) => one.main_tenant || isOver(status) || !isOver(one.stay_status));
}

export function tenantNames(tenancy: Tenancy): string {
  return listNames(namedTenants(tenancy));
}

/** `Rachel Ng · CMR01` */
export const tenancyName = (tenancy: Tenancy) =>
  `${tenantNames(tenancy)} · ${tenancy.room.room_number}`;

/** The names of the main tenant and of the others who lived there between `first` and `last`. */
export function tenantNamesBetween({ tenants }: Tenancy, first: Day, last: Day): string {
  const wasThere = (one: Occupant) =>
    one.stay_start_date <= last && (one.stay_end_date ?? last) >= first;
  return listNames(tenants.filter((one) => one.main_tenant || wasThere(one)));
}
