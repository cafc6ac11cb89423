import EventNote from '@mui/icons-material/EventNoteOutlined';
import { defineResource } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

defineResource({
  name: 'property-leases',
  label: 'Property Leases',
  singular: 'Lease',
  icon: EventNote,
  navigation: { group: 'Overview', position: 30 },
  isDeletable: true,
  editsMoveMoney: true,
  pathToRecord: ({ parent_id }) => pathTo('properties', parent_id ?? undefined),
  list: () => import('./LeaseList'),
  detail: () => import('./LeaseDetail'),
  edit: () => import('./LeaseEdit'),
  cards: { properties: [{ slot: 'main', position: 40, load: () => import('./LeaseCards') }] },
});
