import FileCopy from '@mui/icons-material/FileCopyOutlined';
import { definePage, defineResource } from '../../records/registry/registry';

const form = () => import('./TemplateForm');
const makeAgreement = [
  { slot: 'documentActions', position: 10, load: () => import('./MakeAgreementButton') } as const,
];

defineResource({
  name: 'templates',
  label: 'Templates',
  singular: 'Template',
  icon: FileCopy,
  navigation: { group: 'Documents', position: 30, ownTabLabel: 'Agreements and Letters' },
  isDeletable: true,
  list: () => import('./TemplateList'),
  detail: () => import('./TemplateDetail'),
  create: form,
  edit: form,
  cards: { tenancies: makeAgreement, 'property-leases': makeAgreement },
});

definePage({
  name: 'wording',
  label: 'Message Wording',
  icon: FileCopy,
  navigation: { tabOf: 'templates', position: 10 },
  access: { view: 'administer' },
  routes: { '': () => import('./WordingPage') },
});
