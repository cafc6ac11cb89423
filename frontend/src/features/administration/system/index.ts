import MonitorHeart from '@mui/icons-material/MonitorHeartOutlined';
import { ADMIN_ONLY, definePage } from '../../../records/registry/registry';

definePage({
  name: 'system',
  label: 'System',
  icon: MonitorHeart,
  navigation: { group: 'Administration', position: 50 },
  access: ADMIN_ONLY,
  routes: { '': () => import('./SystemPage') },
});
