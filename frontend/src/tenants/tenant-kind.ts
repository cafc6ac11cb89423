import PeopleAlt from '@mui/icons-material/PeopleAltOutlined';
import { TENANT_TYPES } from '../../../common/options';
import { formatNumericDay } from '../contacts/contact-text';
import { type ContactKind, messagesAbout } from '../contacts/kind';
import { toChoices } from '../shared/choices';

export const TENANT: ContactKind = {
  resource: 'tenants',
  one: 'Tenant',
  many: 'Tenants',
  icon: PeopleAlt,
  types: toChoices(TENANT_TYPES),
  addressedBy: 'contact_id',
  formatDay: formatNumericDay,
  emptyHint: 'The people who rent your rooms are listed here, with those who are waiting for one.',
  deletion: (name) =>
    `This soft-deletes ${name} and takes them off their tenancies. A tenancy with nobody else still in it goes too.`,
  messages: {
    ...messagesAbout('Tenant', 'Tenants'),
    deleted: 'Tenant deleted successfully!',
    notCreated: (message) => `Failed to create tenant: ${message}`,
    notUpdated: (message) => `Failed to update tenant: ${message}`,
    notDeleted: (message) => `Failed to delete tenant: ${message}`,
    notListed: (message) => `Failed to load tenants: ${message}`,
    missing: 'Error loading tenant details',
  },
};

export const POSITION_HINT = "Enter 'Student' to list the tenant as one";

export const asTenantDay = (day: string | null) => day && TENANT.formatDay(day);
