import VpnKey from '@mui/icons-material/VpnKeyOutlined';
import { ADMIN_ONLY, defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'api-keys',
  label: 'API Keys',
  singular: 'Key',
  icon: VpnKey,
  navigation: { group: 'Administration', position: 40 },
  access: ADMIN_ONLY,
  createLabel: 'New API Key',
  list: () => import('./ApiKeyList'),
  detail: () => import('./ApiKeyDetail'),
  create: () => import('./ApiKeyCreate'),
});
