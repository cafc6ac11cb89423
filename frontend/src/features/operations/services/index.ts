import CleaningServices from '@mui/icons-material/CleaningServicesOutlined';
import { defineResource } from '../../../records/registry/registry';

const card = { slot: 'main', position: 42, load: () => import('./ServicesCard') } as const;

defineResource({
  name: 'services',
  label: 'Services',
  singular: 'Service',
  icon: CleaningServices,
  navigation: { group: 'Operations', position: 40 },
  numberField: 'service_number',
  isDeletable: true,
  list: () => import('./ServiceList'),
  detail: () => import('./ServiceDetail'),
  create: () => import('./ServiceCreate'),
  edit: () => import('./ServiceEdit'),
  cards: { properties: [card], vendors: [card] },
});
