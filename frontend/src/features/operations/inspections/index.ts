import FactCheck from '@mui/icons-material/FactCheckOutlined';
import { defineResource } from '../../../records/registry/registry';
import { sendWhileSignedIn } from './outbox';

const card = { slot: 'main', position: 42, load: () => import('./InspectionsCard') } as const;

defineResource({
  name: 'inspections',
  label: 'Inspections',
  singular: 'Inspection',
  icon: FactCheck,
  navigation: { tabOf: 'maintenance', position: 10 },
  access: { view: 'signed_in' },
  numberField: 'inspection_number',
  isDeletable: true,
  list: () => import('./InspectionList'),
  detail: () => import('./InspectionDetail'),
  create: () => import('./InspectionForm'),
  edit: () => import('./InspectionForm'),
  onVisit: sendWhileSignedIn,
  cards: {
    properties: [card],
    rooms: [card],
    assets: [card],
    tenancies: [card, { slot: 'header', position: 20, load: () => import('./TenancyStep') }],
    maintenance: [
      { slot: 'main', position: 1, permission: 'signed_in', load: () => import('./FindingCard') },
    ],
  },
});

defineResource({
  name: 'inspection-items',
  label: 'Inspection Items',
  singular: 'Inspection Item',
  icon: FactCheck,
  numberField: 'inspection_item_number',
  isDeletable: true,
  detail: () => import('./ItemDetail'),
});
