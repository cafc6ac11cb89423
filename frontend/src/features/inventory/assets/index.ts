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
    describe: (asset) => `${asset.name} (${asset.asset_number})`,
    placeholder: 'Search assets...',
    noMatch: 'No assets found',
  },
});
