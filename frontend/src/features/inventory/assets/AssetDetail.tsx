import Build from '@mui/icons-material/BuildOutlined';
import DeleteSweep from '@mui/icons-material/DeleteSweepOutlined';
import SwapHoriz from '@mui/icons-material/SwapHoriz';
import { Box, Button, Typography } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import type { Asset } from '../../../api/generated/types';
import { DeleteButton } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import WorkflowDialog from '../../../records/detail/WorkflowDialog';
import { viewFields } from '../../../records/fields/view-fields';
import { CreateButton, EditButton } from '../../../records/form/form-buttons';
import { LinkFact, RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { mayAccess } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { PhotosCard } from '../../documents/photos/PhotosCard';
import { repairOf } from '../shared/repair';
import { ConditionBadge } from './asset-table';
import { LabelsButton } from './LabelsDialog';
import { MoveDialog } from './MoveDialog';

const { Field } = viewFields('assets');

const quiet = { variant: 'outlined', color: 'inherit', size: 'medium' } as const;

const steps = {
  display: 'flex',
  gap: 1,
  mt: 2,
  '& button': { flex: { xs: 1, sm: 'none' }, minHeight: { xs: 48, sm: 0 }, whiteSpace: 'nowrap' },
  '&:empty': { display: 'none' },
};

const WORDING = {
  dispose: {
    label: 'Dispose',
    description: 'It leaves the inventory and keeps its history. No cost is booked.',
  },
  reinstate: { label: 'Reinstate', description: 'It goes back to where it was.' },
};

function Steps({ asset }: { asset: Asset }) {
  const openDialog = useOpenDialog();
  const { available_actions: available, asset_number: name } = asset;
  const ask = (action: keyof typeof WORDING, successMessage: string) => () =>
    openDialog(
      <WorkflowDialog
        resource="assets"
        record={asset}
        {...{ name, action, successMessage, ...WORDING[action] }}
      />,
    );

  return (
    <Box sx={steps}>
      {available.includes('move') && (
        <Button
          variant="contained"
          startIcon={<SwapHoriz />}
          onClick={() => openDialog(<MoveDialog asset={asset} />)}
        >
          Move
        </Button>
      )}
      {asset.status === 'active' && (
        <CreateButton
          {...quiet}
          resource="maintenance"
          defaults={repairOf(asset)}
          startIcon={<Build />}
        >
          Repair
        </CreateButton>
      )}
      {available.includes('dispose') && (
        <Button
          {...quiet}
          startIcon={<DeleteSweep />}
          onClick={ask('dispose', `${name} disposed of`)}
        >
          Dispose
        </Button>
      )}
      {available.includes('reinstate') && (
        <Button {...quiet} onClick={ask('reinstate', `${name} reinstated`)}>
          Reinstate
        </Button>
      )}
    </Box>
  );
}

function Place({ property, room }: Asset) {
  if (!property) return 'Store';
  return (
    <>
      <RecordLink page="properties" id={property.id}>
        {property.property_name}
      </RecordLink>
      {' · '}
      {room ? (
        <RecordLink page="rooms" id={room.id}>
          {room.room_number}
        </RecordLink>
      ) : (
        'Common area'
      )}
    </>
  );
}

/** What to know before paying for a repair or throwing it out. */
function noteOn({ disposed_on, reason, owner, warranty_end }: Asset): string {
  if (disposed_on) return joinNonEmpty(': ', `Disposed of on ${formatDay(disposed_on)}`, reason);
  const isCovered = warranty_end && warranty_end >= dayInSingapore();
  return joinNonEmpty(
    ' ',
    owner === 'landlord' ? 'It belongs to the landlord.' : null,
    isCovered ? `Under warranty until ${formatDay(warranty_end)}.` : null,
  );
}

function Warranty({ end }: { end: string }) {
  return (
    <>
      {formatDay(end)} {end < dayInSingapore() && <Badge tone="grey">Ended</Badge>}
    </>
  );
}

/** Made to be opened from a phone, by the asset's label. */
export default function AssetDetail(props: RecordProps<'assets'>) {
  const asset = props.record;
  const { id, procurement: order, warranty_end, available_actions: available } = asset;
  const isInUse = asset.status === 'active';

  return (
    <DetailPage
      title={asset.name}
      subtitle={asset.asset_number}
      badge={<ConditionBadge asset={asset} />}
      actions={
        <>
          {isInUse && (
            <LabelsButton {...quiet} filter={{ id: [id] }}>
              Label
            </LabelsButton>
          )}
          {available.includes('edit') && <EditButton {...props}>Edit</EditButton>}
          {available.includes('delete') && <DeleteButton {...props} />}
        </>
      }
    >
      <DetailCard title={isInUse ? 'Where It Is' : 'Where It Was'}>
        <Typography sx={{ fontSize: '1.125rem', fontWeight: 600 }}>
          <Place {...asset} />
        </Typography>
        <Typography color="textSecondary">{noteOn(asset)}</Typography>
        <Steps asset={asset} />
      </DetailCard>
      <PhotosCard
        title="Photos"
        entity={{ type: 'asset', id }}
        canAdd={mayAccess('assets', 'edit')}
      />
      <FactsCard title="Asset Details">
        <Field record={asset} source="category" />
        <Field record={asset} source="condition" />
        <Field record={asset} source="owner" />
        <Field record={asset} source="serial_number" />
        <Field record={asset} source="purchase_date" />
        <Field record={asset} source="cost" />
        <Fact label="Warranty End" value={warranty_end && <Warranty end={warranty_end} />} />
        {order && (
          <LinkFact label="Order" page="procurements" id={order.id} value={order.display_id} />
        )}
        {asset.notes && <Field record={asset} source="notes" wide />}
      </FactsCard>
    </DetailPage>
  );
}
