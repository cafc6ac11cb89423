import Insights from '@mui/icons-material/InsightsOutlined';
import PieChart from '@mui/icons-material/PieChartOutlined';
import { definePage } from '../../../records/registry/registry';

definePage({
  name: 'operational',
  label: 'Operational Overview',
  icon: Insights,
  navigation: { group: 'Overview', position: 10 },
  routes: { '': () => import('./operational/OperationalPage') },
});

definePage({
  name: 'financial',
  label: 'Financial Overview',
  icon: PieChart,
  navigation: { group: 'Overview', position: 20 },
  access: { view: 'read_finances' },
  routes: { '': () => import('./financial/FinancialPage') },
});
