import { useSearchParams } from 'react-router';
import type { Asset } from '../../../api/generated/types';
import { bulkDelete, bulkTransition, type GroupAction } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { CreateButton } from '../../../records/form/form-buttons';
import { ListPage } from '../../../records/list/ListPage';
import { FilterSelect } from '../../../records/list/ListToolbar';
import { MoreFilters } from '../../../records/list/MoreFilters';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { ASSET_TABLE } from './asset-table';
import { placeOfAsset } from './asset-text';
import { AssetPlaceInput, withPlace } from './AssetPlaceInput';
import { FurnishButton } from './FurnishButton';
import { LabelsDialog } from './LabelsDialog';

const { filter } = viewFields('assets');

const MORE_FILTERS = [
  filter('location', { label: 'Place' }),
  filter('category'),
  filter('condition'),
  filter('owner'),
  filter('status', {
    all: 'In Use',
    choices: [
      { id: 'disposed', name: 'Disposed' },
      { id: 'all', name: 'In Use and Disposed' },
    ],
  }),
];

const move = bulkTransition('assets', 'move', {
  inputs: <AssetPlaceInput />,
  preview: (asset) => `From ${placeOfAsset(asset)}`,
});

const printLabels: GroupAction<Asset> = {
  label: 'Print Labels',
  whyNot: ({ status }) => (status === 'disposed' ? 'It is disposed of' : undefined),
  dialog: (rows) => <LabelsDialog filter={{ id: rows.map(({ id }) => id) }} />,
};

const BULK_ACTIONS = [
  { ...move, send: (row, values, key) => move.send(row, withPlace(values), key) } as typeof move,
  printLabels,
  bulkTransition('assets', 'dispose', {
    done: 'disposed of',
    title: (assets) => `Dispose of ${assets}?`,
  }),
  bulkTransition('assets', 'reinstate'),
  bulkDelete('assets'),
];

export default function AssetList() {
  const [query] = useSearchParams();
  const hasStatus = /"status":"\w/.test(query.get('filter') ?? '');

  return (
    <ListPage
      resource="assets"
      table={ASSET_TABLE}
      sort={{ field: 'asset_number', order: 'DESC' }}
      only={hasStatus ? undefined : { status: 'active' }}
      searchHint="Search by name, number or place..."
      moreFilters={
        <>
          <PropertyFilter />
          <MoreFilters sources={MORE_FILTERS.map(({ source }) => source)}>
            {MORE_FILTERS.map((one) => (
              <FilterSelect key={one.source} {...one} />
            ))}
          </MoreFilters>
        </>
      }
      ownFilters={['property_id']}
      bulkActions={BULK_ACTIONS}
      actions={
        <>
          <FurnishButton variant="outlined" color="inherit" />
          <CreateButton resource="assets" />
        </>
      }
      emptyHint="Assets are your furniture and appliances. Record what is there with Furnish Rooms or Import. What you buy is added when its order arrives."
    />
  );
}
