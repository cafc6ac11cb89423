import Chair from '@mui/icons-material/ChairOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'assets',
  label: 'Assets',
  singular: 'Asset',
  icon: Chair,
  navigation: { group: 'Core Data', position: 40 },
  numberField: 'asset_number',
  isDeletable: true,
  picker: {
    sortBy: 'name',
    describe: (asset) =>
      [`${asset.name} (${asset.asset_number})`, asset.room?.room_number]
        .filter(Boolean)
        .join(' · '),
    placeholder: 'Search assets...',
    noMatch: 'No assets found',
  },
  list: () => import('./AssetList'),
  detail: () => import('./AssetDetail'),
  create: () => import('./AssetForm'),
  edit: () => import('./AssetForm'),
  cards: {
    rooms: [{ slot: 'main', position: 35, load: () => import('./RoomAssetsCard') }],
    properties: [{ slot: 'main', position: 45, load: () => import('./PropertyAssetsCard') }],
    procurements: [{ slot: 'main', position: 30, load: () => import('./OrderAssetsCard') }],
  },
});
