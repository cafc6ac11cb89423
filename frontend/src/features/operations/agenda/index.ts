import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import Groups from '@mui/icons-material/GroupsOutlined';
import Bell from '@mui/icons-material/NotificationsOutlined';
import Person from '@mui/icons-material/PersonOutlined';
import { definePage } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

definePage({
  name: 'personal',
  label: 'Personal',
  icon: Person,
  navigation: { group: 'Home', position: 10 },
  access: { view: 'signed_in' },
  routes: { '': () => import('./PersonalPage') },
});

definePage({
  name: 'team',
  label: 'Team',
  icon: Groups,
  navigation: { group: 'Home', position: 20 },
  routes: { '': () => import('./TeamPage') },
});

definePage({
  name: 'calendar',
  label: 'Calendar',
  icon: CalendarMonth,
  navigation: { tabOf: 'team', position: 10 },
  routes: { '': () => import('./CalendarPage') },
});

// Who has a notification, and until when it is snoozed, shows on Team.
definePage({
  name: 'follow-ups',
  label: 'Follow-ups',
  icon: Bell,
  pathToRecord: () => pathTo('team'),
});
