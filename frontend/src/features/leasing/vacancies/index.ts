import MeetingRoom from '@mui/icons-material/MeetingRoomOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'tenant-vacancies',
  label: 'Tenant Vacancies',
  singular: 'Room',
  icon: MeetingRoom,
  navigation: { group: 'Overview', position: 40 },
  list: () => import('./VacancyList'),
  detail: null,
  cards: {
    tenancies: [{ slot: 'main', position: 5, load: () => import('../tenancies/RenewalStateCard') }],
  },
});
