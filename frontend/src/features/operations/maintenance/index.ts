import Build from '@mui/icons-material/BuildOutlined';
import { defineResource } from '../../../records/registry/registry';

const card = { slot: 'main', position: 41, load: () => import('./WorkOrdersCard') } as const;

defineResource({
  name: 'maintenance',
  label: 'Maintenance',
  singular: 'Work Order',
  icon: Build,
  navigation: { group: 'Operations', position: 30, ownTabLabel: 'Work Orders' },
  access: { view: 'signed_in' },
  numberField: 'work_order_number',
  isDeletable: true,
  picker: {
    sortBy: 'system_created_at',
    order: 'DESC',
    describe: (order) => `${order.title} (${order.work_order_number})`,
    placeholder: 'Search work orders...',
    noMatch: 'No work orders found',
  },
  list: () => import('./WorkOrderList'),
  detail: () => import('./WorkOrderDetail'),
  create: () => import('./WorkOrderForm'),
  edit: () => import('./WorkOrderForm'),
  cards: {
    properties: [card],
    rooms: [card],
    vendors: [card],
    tickets: [card],
    assets: [card],
    renovations: [card],
  },
});
