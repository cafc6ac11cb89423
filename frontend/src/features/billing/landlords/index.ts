import Key from '@mui/icons-material/KeyOutlined';
import Payments from '@mui/icons-material/PaymentsOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

const debts = { slot: 'main', position: 25, load: () => import('./DebtsCard') } as const;

defineResource({
  name: 'hand-backs',
  label: 'Hand-Backs',
  singular: 'Hand-Back',
  icon: Key,
  navigation: { tabOf: 'property-leases', position: 10 },
  access: IN_THE_BOOKS,
  numberField: 'hand_back_number',
  list: () => import('./HandBackList'),
  detail: () => import('./HandBackDetail'),
  cards: {
    properties: [debts, { slot: 'main', position: 39, load: () => import('./PropertyLeaseCards') }],
    'property-leases': [
      { slot: 'main', position: 20, load: () => import('./LeaseMoneyCard') },
      debts,
    ],
    landlords: [debts],
  },
});

defineResource({
  name: 'landlord-receipts',
  label: 'Landlord Receipts',
  singular: 'Landlord Receipt',
  icon: Payments,
  navigation: { tabOf: 'property-leases', position: 20 },
  access: IN_THE_BOOKS,
  numberField: 'receipt_number',
  list: () => import('./LandlordReceiptList'),
  detail: () => import('./LandlordReceiptDetail'),
  cards: { bills: [{ slot: 'main', position: 20, load: () => import('./BillRepaymentsCard') }] },
});
