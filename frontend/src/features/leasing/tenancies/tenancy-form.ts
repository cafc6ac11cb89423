import { isAnniversary } from '../../../../../common/rent-periods';
import type { Tenancy } from '../../../api/generated/types';
import {
  blankEntry,
  type PeopleField,
  type PersonEntry,
  toPeopleBody,
} from '../../people/contacts/people';

export const TENANTS_FIELD: PeopleField = {
  source: 'tenants',
  idKey: 'tenant_id',
  mainKey: 'main_tenant',
};

export interface TenancyForm extends Partial<Omit<Tenancy, 'tenants'>> {
  tenants: PersonEntry[];
}

export function tenancyToForm({ tenants, ...fields }: Tenancy): TenancyForm {
  const entries = tenants.map((tenant) => ({
    ...blankEntry(tenant.main_tenant),
    tenant_id: tenant.tenant_id,
    relationship_start_date: tenant.relationship_start_date,
    relationship_end_date: tenant.relationship_end_date,
  }));
  return { ...fields, tenants: entries };
}

/** The dates belong to the link, so they are sent for an existing tenant as for a new one. */
export function toTenantsBody(entries: PersonEntry[]) {
  return toPeopleBody(TENANTS_FIELD, entries).map((tenant, index) => ({
    ...tenant,
    relationship_start_date: entries[index]?.relationship_start_date,
    relationship_end_date: entries[index]?.relationship_end_date,
  }));
}

/** The form keeps what was typed in the inputs that it hides, but those are sent empty. */
export function toTermsBody<Terms extends Partial<Omit<Tenancy, 'tenants'>>>(terms: Terms): Terms {
  return {
    ...terms,
    ...(terms.rolling && { end_date: null, term: null }),
    ...(isAnniversary(terms) ? { payment_day: null } : { period_start_day: null }),
  };
}

export function toTenancyBody({ tenants, ...fields }: TenancyForm) {
  return { ...toTermsBody(fields), tenants: toTenantsBody(tenants) };
}
