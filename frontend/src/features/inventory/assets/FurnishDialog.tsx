import { Alert, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { counted, shortList } from '../../../../../common/terms';
import type { Asset, Room } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { CheckList } from '../../../records/form/CheckList';
import { FormDialog } from '../../../records/form/FormDialog';
import { FormSection } from '../../../ui/form/FormSection';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { placeOfAsset } from './asset-text';
import { BLANK_ITEM, type Item } from './furnishing';
import { FurnishItems } from './FurnishItems';

interface Values {
  room_ids: string[];
  items: Item[];
}

/** As many rooms as fit in the address of one request. */
const MAX_CHECKED_ROOMS = 100;

const describe = ({ room_number, room_type, property }: Room) => ({
  name: `${property.property_name} · ${room_number}`,
  detail: room_type,
});

function Effect() {
  const [roomIds, lines] = useWatch<Values, ['room_ids', 'items']>({ name: ['room_ids', 'items'] });
  const items = lines.filter(({ name }) => name?.trim());
  const each = items.reduce((sum, { quantity }) => sum + (quantity ?? 1), 0);
  const filter = { room_id: roomIds.slice(0, MAX_CHECKED_ROOMS), status: 'active' };
  const { data = [] } = useAllRecords('assets', filter, { enabled: roomIds.length > 0 });
  if (each === 0 || roomIds.length === 0) return null;

  const names = items.map(({ name }) => name?.trim().toLowerCase());
  const repeated = data.filter(({ name }) => names.includes(name.toLowerCase()));
  return (
    <PreviewPanel title={`This adds ${counted(each * roomIds.length, 'asset')}`}>
      <Typography color="textSecondary">
        {counted(roomIds.length, 'room')}, with {each} in each. No cost is booked.
      </Typography>
      {repeated.length > 0 && (
        <Alert severity="warning">
          Some of these items are in {shortList([...new Set(repeated.map(placeOfAsset))])} already.
          These would be added to them.
        </Alert>
      )}
    </PreviewPanel>
  );
}

export default function FurnishDialog({ propertyId }: { propertyId?: string }) {
  const furnish = useCommand<Asset[]>('assets/bulk');

  return (
    <FormDialog<Values, Asset[]>
      title="Furnish Rooms"
      submitLabel="Add Assets"
      pendingLabel="Adding..."
      failureMessage="Failed to add the assets."
      successMessage={(added) => `${counted(added.length, 'asset')} added`}
      initialValues={{ room_ids: [], items: [BLANK_ITEM] }}
      save={({ room_ids, items }) => furnish({ room_ids, items })}
    >
      <Alert severity="info" sx={{ mt: 3 }}>
        This records furniture that is there already, and books no cost. To buy furniture,{' '}
        <PageLink to={pathTo('procurements')} underline="always">
          make an order
        </PageLink>
        : its assets are added when it arrives.
      </Alert>
      <FormSection title="What Each Room Has">
        <FurnishItems />
      </FormSection>
      <FormSection title="Rooms">
        <CheckList
          source="room_ids"
          resource="rooms"
          sortBy="property_name"
          filter={propertyId ? { property_id: propertyId } : undefined}
          describe={describe}
          selectsAll
        />
        <Effect />
      </FormSection>
    </FormDialog>
  );
}
