import Search from '@mui/icons-material/Search';
import { definePage } from '../../records/registry/registry';

// Links to a display id, such as those in a warning, lead here.
definePage({
  name: 'records',
  label: 'Records',
  icon: Search,
  routes: { ':displayId': () => import('./RecordRedirect') },
});
