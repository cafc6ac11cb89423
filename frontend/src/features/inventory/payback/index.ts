import Timeline from '@mui/icons-material/TimelineOutlined';
import { definePage } from '../../../records/registry/registry';

definePage({
  name: 'payback',
  label: 'Payback',
  icon: Timeline,
  cards: {
    properties: [
      {
        slot: 'main',
        position: 21,
        permission: 'read_finances',
        load: () => import('./PaybackCard'),
      },
    ],
  },
});
