import ContactMail from '@mui/icons-material/ContactMailOutlined';
import { definePage, defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'enquiries',
  label: 'Enquiries',
  singular: 'Enquiry',
  icon: ContactMail,
  navigation: { group: 'Operations', position: 55, ownTabLabel: 'Board' },
  numberField: 'enquiry_number',
  isDeletable: true,
  isErasable: true,
  list: () => import('./EnquiryBoard'),
  detail: () => import('./EnquiryDetail'),
  create: () => import('./EnquiryForm'),
  edit: () => import('./EnquiryForm'),
  cards: { rooms: [{ slot: 'main', position: 35, load: () => import('./EnquiriesCard') }] },
});

definePage({
  name: 'enquiry-list',
  label: 'Enquiries',
  icon: ContactMail,
  navigation: { tabOf: 'enquiries', position: 10, ownTabLabel: 'List' },
  routes: { '': () => import('./EnquiryList') },
});
