import Sell from '@mui/icons-material/SellOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'charges',
  label: 'Charges',
  singular: 'Charge',
  icon: Sell,
  navigation: { group: 'Financial Ops', position: 25 },
  numberField: 'charge_number',
  isDeletable: true,
  editsMoveMoney: true,
  list: () => import('./ChargeList'),
  detail: () => import('./ChargeDetail'),
  cards: { tenancies: [{ slot: 'main', position: 12, load: () => import('./ChargesCard') }] },
});
