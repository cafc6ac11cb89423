import { TENANT_TYPES } from '../../../../../common/options';
import { formatNumericDay } from '../../people/contacts/contact-text';
import type { ContactKind } from '../../people/contacts/kind';

export const TENANT: ContactKind = {
  resource: 'tenants',
  types: TENANT_TYPES,
  urlIdField: 'contact_id',
  formatDay: formatNumericDay,
  emptyHint: 'The people who rent your rooms are listed here, with those who are waiting for one.',
  deletion: (name) =>
    `This soft-deletes ${name} and takes them off their tenancies. A tenancy with nobody else still in it goes too.`,
  deletedMessage: 'Tenant deleted successfully!',
  quotesServer: true,
};

export const POSITION_HINT = "Enter 'Student' to list the tenant as one";

export const formatTenantDay = (day: string | null) => day && TENANT.formatDay(day);
