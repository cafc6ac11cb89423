import Payments from '@mui/icons-material/PaymentsOutlined';
import { lazy } from 'react';
import { definePage, hasPermission } from '../../../records/registry/registry';
import { addNextStep } from '../shared/next-steps';

definePage({
  name: 'costing',
  label: 'Who Pays',
  icon: Payments,
  access: { change: 'post' },
  cards: {
    maintenance: [{ slot: 'main', position: 10, load: () => import('./WhoPaysCard') }],
    vendors: [{ slot: 'main', position: 25, load: () => import('./VisitsToBillCard') }],
  },
});

addNextStep('maintenance', {
  action: 'cost',
  isOutsideWorkflow: true,
  label: 'Cost',
  // A service's visits are billed together, by the month.
  when: ({ status, vendor_id, service_id, bill_id }) =>
    status === 'done' && Boolean(vendor_id) && !service_id && !bill_id && hasPermission('post'),
  Dialog: lazy(() => import('./CostStep')),
});
