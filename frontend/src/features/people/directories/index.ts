import ContactPage from '@mui/icons-material/ContactPageOutlined';
import RealEstateAgent from '@mui/icons-material/RealEstateAgentOutlined';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import { defineResource } from '../../../records/registry/registry';
import { contactPicker, contactResource } from '../contacts/kind';

const screens = {
  list: () => import('./DirectoryList'),
  detail: () => import('./DirectoryDetail'),
  create: () => import('./DirectoryForm'),
  edit: () => import('./DirectoryForm'),
};

defineResource({
  name: 'agents',
  label: 'Agents',
  ...contactResource('Agent'),
  icon: RealEstateAgent,
  navigation: { group: 'Contacts', position: 50 },
  picker: contactPicker((agent) => agent.company_agency_name),
  ...screens,
});

defineResource({
  name: 'vendors',
  label: 'Vendors',
  ...contactResource('Vendor'),
  icon: Storefront,
  navigation: { group: 'Contacts', position: 40 },
  picker: contactPicker((vendor) => vendor.company_name),
  ...screens,
});

defineResource({
  name: 'others',
  label: 'Other Contacts',
  ...contactResource('Contact'),
  icon: ContactPage,
  navigation: { group: 'Contacts', position: 60 },
  picker: {
    ...contactPicker((contact) => contact.company_name),
    placeholder: 'Search contacts...',
    noMatch: 'No contacts found',
  },
  ...screens,
});
