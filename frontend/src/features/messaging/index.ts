import Mail from '@mui/icons-material/MailOutlined';
import { definePage, defineResource } from '../../records/registry/registry';
import { pathTo } from '../../ui/paths';

const card = { slot: 'end', position: 90, load: () => import('./MessagesCard') } as const;

defineResource({
  name: 'messages',
  label: 'Messages',
  singular: 'Message',
  icon: Mail,
  navigation: { group: 'Operations', position: 60 },
  numberField: 'message_number',
  list: () => import('./MessageList'),
  detail: () => import('./MessageDetail'),
  cards: {
    invoices: [card],
    tenancies: [card],
    tenants: [card, { slot: 'aside', position: 10, load: () => import('./PortalCard') }],
  },
});

defineResource({
  name: 'message-wordings',
  label: 'Message Wordings',
  singular: 'Wording',
  icon: Mail,
  access: { change: 'administer' },
  isDeletable: true,
  list: null,
  detail: null,
  pathToRecord: () => pathTo('settings'),
});

// Search finds this record by its id, and it shows on its tenant's page.
definePage({
  name: 'portal-accesses',
  label: 'Portal Access',
  icon: Mail,
  pathToRecord: ({ parent_id }) => pathTo('tenants', parent_id ?? undefined),
});
