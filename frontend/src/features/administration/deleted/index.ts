import RestoreFromTrash from '@mui/icons-material/RestoreFromTrashOutlined';
import { ADMIN_ONLY, defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'deleted',
  label: 'Deleted Records',
  singular: 'Deleted Record',
  icon: RestoreFromTrash,
  navigation: { group: 'Administration', position: 20 },
  access: ADMIN_ONLY,
  list: () => import('./DeletedList'),
  detail: null,
});
