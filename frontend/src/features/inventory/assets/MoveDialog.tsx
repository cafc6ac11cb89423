import { Typography } from '@mui/material';
import type { Asset } from '../../../api/generated/types';
import type { Values } from '../../../api/own-changes';
import { useCommand } from '../../../records/commands/writes';
import { FormDialog } from '../../../records/form/FormDialog';
import { placeOfAsset } from './asset-text';
import { AssetPlaceInput, withPlace } from './AssetPlaceInput';

export function MoveDialog({ asset }: { asset: Asset }) {
  const move = useCommand<Asset>(`assets/${asset.id}/move`);

  return (
    <FormDialog<Values, Asset>
      narrow
      title={`Move ${asset.name}`}
      submitLabel="Move"
      failureMessage={`Failed to move ${asset.asset_number}.`}
      successMessage={(moved) => `${moved.asset_number} moved to ${placeOfAsset(moved)}`}
      initialValues={{ location: 'room', property_id: asset.property_id }}
      save={(values) => move(withPlace(values))}
    >
      <Typography color="textSecondary">From {placeOfAsset(asset)} to:</Typography>
      <AssetPlaceInput />
    </FormDialog>
  );
}
