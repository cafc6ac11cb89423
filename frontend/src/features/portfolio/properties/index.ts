import Apartment from '@mui/icons-material/ApartmentOutlined';
import { COMPANY_ID } from '../../../../../common/billing';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'properties',
  label: 'Properties',
  singular: 'Property',
  icon: Apartment,
  navigation: { group: 'Core Data', position: 10 },
  isDeletable: true,
  picker: {
    sortBy: 'property_name',
    describe: (property) => `${property.property_name} (${property.property_code})`,
  },
  list: () => import('./PropertyList'),
  detail: () => import('./PropertyDetail'),
  create: () => import('./PropertyCreate'),
  edit: () => import('./PropertyEdit'),
  routes: { [COMPANY_ID]: () => import('./CompanyRedirect') },
  cards: { agents: [{ slot: 'main', position: 10, load: () => import('./AgentPropertiesCard') }] },
});
