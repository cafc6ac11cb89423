import Percent from '@mui/icons-material/PercentOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'commissions',
  label: 'Commissions',
  singular: 'Commission',
  icon: Percent,
  navigation: { group: 'Financial Ops', position: 50 },
  numberField: 'commission_number',
  isDeletable: true,
  list: () => import('./CommissionList'),
  detail: () => import('./CommissionDetail'),
  create: () => import('./CommissionForm'),
  edit: () => import('./CommissionForm'),
  cards: { agents: [{ slot: 'main', position: 20, load: () => import('./AgentCommissionsCard') }] },
});
