import type { Day } from '../../../common/calendar';
import type { Tenancy } from '../api/records';

type Occupant = Tenancy['tenants'][number];

const LIST = new Intl.ListFormat('en-SG');

function listNames(tenants: Occupant[]): string {
  const mainFirst = tenants.toSorted((one, other) => +other.main_tenant - +one.main_tenant);
  return LIST.format(mainFirst.map(({ name }) => name));
}

export const isOver = (status: string) => status === 'ended' || status === 'cancelled';

/** The main tenant, and the others who have not left. Once a tenancy is over, everybody. */
export function namedTenants({ tenants, status }: Tenancy): Occupant[] {
  return tenants.filter((one) => one.main_tenant || isOver(status) || !isOver(one.stay_status));
}

export function tenantNames(tenancy: Tenancy): string {
  return listNames(namedTenants(tenancy));
}

/** The main tenant, and the others who were there on any of some days. */
export function tenantNamesBetween({ tenants }: Tenancy, first: Day, last: Day): string {
  const wasThere = (one: Occupant) =>
    one.stay_start_date <= last && (one.stay_end_date ?? last) >= first;
  return listNames(tenants.filter((one) => one.main_tenant || wasThere(one)));
}
