import Assessment from '@mui/icons-material/AssessmentOutlined';
import { definePage } from '../../../records/registry/registry';

definePage({
  name: 'reports',
  label: 'Reports',
  icon: Assessment,
  navigation: { group: 'Overview', position: 50 },
  routes: { '': () => import('./ReportIndex'), ':name': () => import('./ReportPage') },
});
