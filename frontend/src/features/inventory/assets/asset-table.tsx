import { Box } from '@mui/material';
import { termName } from '../../../../../common/terms';
import type { Asset } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Badge, type Tone } from '../../../ui/Badge';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { Thumbnail } from '../../documents/photos/Thumbnail';
import { placeOfAsset } from './asset-text';

const { column } = viewFields('assets');

const TONES: Record<Asset['condition'], Tone> = {
  new: 'green',
  good: 'green',
  fair: 'yellow',
  poor: 'orange',
  damaged: 'red',
};

export function ConditionBadge({ asset: { status, condition } }: { asset: Asset }) {
  if (status === 'disposed') return <Badge tone="grey">Disposed</Badge>;
  return <Badge tone={TONES[condition]}>{termName(condition)}</Badge>;
}

const firstPhoto = ({ photos }: Asset) =>
  photos.first_id && <Thumbnail id={photos.first_id} count={photos.count} size={40} />;

const title = { display: 'flex', alignItems: 'center', gap: 1.5, minWidth: 140 };

function AssetTitle({ asset }: { asset: Asset }) {
  return (
    <Box sx={title}>
      <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>
        <TwoLines below={asset.asset_number}>
          <PageLink to={pathTo('assets', asset.id)} color="inherit" sx={{ fontWeight: 550 }}>
            {asset.name}
          </PageLink>
        </TwoLines>
      </Box>
      {firstPhoto(asset)}
    </Box>
  );
}

const NAME = column('name', { label: 'Asset', render: (row) => <AssetTitle asset={row} /> });
const CONDITION = column('condition', { render: (row) => <ConditionBadge asset={row} /> });

const summaryOf = (row: Asset, place?: string) => ({
  title: row.name,
  details: [row.asset_number, place, row.owner === 'landlord' && "Landlord's"],
  aside: (
    <>
      {firstPhoto(row)}
      <ConditionBadge asset={row} />
    </>
  ),
});

export const ASSET_TABLE: TableLayout<Asset> = {
  columns: [
    NAME,
    { label: 'Where', render: placeOfAsset },
    column('category'),
    CONDITION,
    column('owner'),
    column('purchase_date', { label: 'Purchased' }),
    column('warranty_end'),
    column('cost'),
  ],
  summary: (row) => summaryOf(row, placeOfAsset(row)),
};

export const ROOM_ASSET_TABLE: TableLayout<Asset> = {
  columns: [NAME, column('category'), CONDITION, column('owner')],
  summary: (row) => summaryOf(row),
  linkTo: ({ id }) => pathTo('assets', id),
};
