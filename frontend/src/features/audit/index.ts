import History from '@mui/icons-material/HistoryOutlined';
import { ADMIN_ONLY, defineResource } from '../../records/registry/registry';

defineResource({
  name: 'events',
  label: 'Audit Log',
  singular: 'Entry',
  icon: History,
  navigation: { group: 'Administration', position: 10 },
  access: ADMIN_ONLY,
  list: () => import('./AuditList'),
  detail: null,
});
