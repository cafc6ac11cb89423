import FormatPaint from '@mui/icons-material/FormatPaintOutlined';
import { defineResource } from '../../../records/registry/registry';

const card = { slot: 'main', position: 12, load: () => import('./RenovationsCard') } as const;

defineResource({
  name: 'renovations',
  label: 'Renovations',
  singular: 'Renovation',
  icon: FormatPaint,
  navigation: { group: 'Operations', position: 10 },
  numberField: 'renovation_number',
  isDeletable: true,
  picker: {
    sortBy: 'title',
    describe: (renovation) => `${renovation.title} (${renovation.renovation_number})`,
    placeholder: 'Search renovations...',
    noMatch: 'No renovations found',
  },
  list: () => import('./RenovationList'),
  detail: () => import('./RenovationDetail'),
  create: () => import('./RenovationForm'),
  edit: () => import('./RenovationForm'),
  cards: { properties: [card], rooms: [card] },
});
