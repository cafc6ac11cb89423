import LocalShipping from '@mui/icons-material/LocalShippingOutlined';
import ShoppingCart from '@mui/icons-material/ShoppingCartOutlined';
import { formatDollars } from '../../../../../common/money';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

const card = { slot: 'main', position: 44, load: () => import('./OrdersCard') } as const;

defineResource({
  name: 'procurements',
  label: 'Procurements',
  singular: 'Order',
  icon: ShoppingCart,
  navigation: { group: 'Operations', position: 20, ownTabLabel: 'Orders' },
  numberField: 'procurement_number',
  isDeletable: true,
  picker: {
    sortBy: 'system_created_at',
    order: 'DESC',
    describe: ({ procurement_number, vendor, total }) =>
      `${procurement_number} · ${vendor.name} · ${formatDollars(total)}`,
    placeholder: 'Search by item or vendor...',
    noMatch: 'No orders found',
  },
  list: () => import('./OrderList'),
  detail: () => import('./OrderDetail'),
  create: () => import('./OrderForm'),
  edit: () => import('./OrderForm'),
  cards: {
    properties: [card],
    vendors: [card],
    supplies: [card],
    bills: [{ slot: 'aside', position: 5, load: () => import('./BillOriginCards') }],
  },
});

defineResource({
  name: 'deliveries',
  label: 'Deliveries',
  singular: 'Delivery',
  icon: LocalShipping,
  navigation: { tabOf: 'procurements', position: 10 },
  access: IN_THE_BOOKS,
  numberField: 'delivery_number',
  list: () => import('./DeliveryList'),
  detail: () => import('./DeliveryDetail'),
});
