import UploadFile from '@mui/icons-material/UploadFileOutlined';
import { definePage } from '../../records/registry/registry';

definePage({
  name: 'import',
  label: 'Import',
  icon: UploadFile,
  navigation: { group: 'Administration', position: 30 },
  // The page has nothing to read.
  access: { view: 'write' },
  routes: { '': () => import('./ImportPage') },
});
