import Inventory2 from '@mui/icons-material/Inventory2Outlined';
import SwapVert from '@mui/icons-material/SwapVertOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'supplies',
  label: 'Supplies',
  singular: 'Supply',
  icon: Inventory2,
  navigation: { group: 'Core Data', position: 50 },
  numberField: 'supply_number',
  isDeletable: true,
  picker: {
    sortBy: 'name',
    describe: (supply) => `${supply.name} (${supply.unit})`,
    placeholder: 'Search supplies...',
    noMatch: 'No supplies found',
  },
  list: () => import('./SupplyList'),
  detail: () => import('./SupplyDetail'),
  create: () => import('./SupplyForm'),
  edit: () => import('./SupplyForm'),
  cards: { properties: [{ slot: 'main', position: 46, load: () => import('./SuppliesUsedCard') }] },
});

defineResource({
  name: 'stock-movements',
  label: 'Stock Movements',
  singular: 'Stock Movement',
  icon: SwapVert,
  navigation: { tabOf: 'supplies', position: 10 },
  numberField: 'stock_movement_number',
  isDeletable: true,
  list: () => import('./MovementList'),
  edit: () => import('./MovementEdit'),
});
