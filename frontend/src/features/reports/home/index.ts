import Home from '@mui/icons-material/HomeOutlined';
import { definePage } from '../../../records/registry/registry';

definePage({
  name: 'home',
  label: 'Home',
  icon: Home,
  routes: { '': () => import('./HomePage') },
});
