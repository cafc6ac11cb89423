import LocalShipping from '@mui/icons-material/LocalShippingOutlined';
import ShoppingCart from '@mui/icons-material/ShoppingCartOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'procurements',
  label: 'Procurements',
  singular: 'Order',
  icon: ShoppingCart,
  navigation: { group: 'Operations', position: 20 },
  numberField: 'procurement_number',
  isDeletable: true,
});

defineResource({
  name: 'deliveries',
  label: 'Deliveries',
  singular: 'Delivery',
  icon: LocalShipping,
  navigation: { tabOf: 'procurements', position: 10 },
  numberField: 'delivery_number',
});
