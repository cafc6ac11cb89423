import AddAPhoto from '@mui/icons-material/AddAPhotoOutlined';
import {
  Box,
  Button,
  IconButton,
  InputAdornment,
  TextField,
  type TextFieldProps,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { isDamage } from '../../../../../common/inspections';
import { formatDollars } from '../../../../../common/money';
import { isOpen } from '../../../../../common/operations';
import type { Inspection, InspectionItem } from '../../../api/generated/types';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { hasPermission } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { SecondaryText } from '../../../ui/TwoLines';
import { PhotoPicker } from '../../documents/photos/PhotoPicker';
import { WorkMenu } from '../shared/WorkMenu';
import { ConditionBadge, ConditionChoice } from './ConditionChoice';
import { ItemPhotos } from './ItemPhotos';
import { OrderWorkDialog } from './OrderWorkDialog';
import type { Recorder } from './outbox';
import type { ShownItem } from './unsent';

interface ItemProps {
  inspection: Inspection;
  item: ShownItem;
  recorder: Recorder;
}

const stack = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 1.25,
  alignContent: 'start',
};
const inLine = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

type SavingInputProps = TextFieldProps & {
  value: string;
  onType: (text: string) => void;
  onDone: () => void;
};

/** Keeps what is being typed, while the saved value comes back trimmed or rounded. */
function SavingInput({ value, onType, onDone, ...field }: SavingInputProps) {
  const [typed, setTyped] = useState<string>();

  return (
    <TextField
      {...field}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        onType(target.value);
      }}
      onBlur={() => {
        setTyped(undefined);
        onDone();
      }}
    />
  );
}

function Note({ children }: { children: string | null }) {
  return children && <Typography sx={{ whiteSpace: 'pre-wrap' }}>{children}</Typography>;
}

function AtMoveIn({ item: { move_in, move_in_item_id, name } }: { item: InspectionItem }) {
  return (
    <Box
      sx={{
        ...stack,
        alignSelf: 'start',
        gap: 1,
        p: 1.25,
        borderRadius: 1,
        bgcolor: 'var(--sunken)',
      }}
    >
      <Box sx={inLine}>
        <SecondaryText>{move_in ? 'At move-in' : 'Not recorded at move-in'}</SecondaryText>
        {move_in && <ConditionBadge condition={move_in.condition} />}
      </Box>
      {move_in && (
        <>
          <Note>{move_in.notes}</Note>
          <ItemPhotos itemId={move_in_item_id} of={`${name} at move-in`} photos={move_in.photos} />
        </>
      )}
    </Box>
  );
}

/** The office's part: what the tenant is to pay, and who puts it right. */
function Consequences({ inspection, item, recorder }: ItemProps) {
  const openDialog = useOpenDialog();
  const { settlement, deducted, work_order, amount, invoiced, move_in } = item.saved ?? {};
  const mayChange =
    hasPermission('write') && !item.saved?.erased && inspection.status !== 'cancelled';
  const error = item.changes.findLast(({ kind }) => kind === 'amount')?.error;

  function amountPart() {
    if (settlement) {
      return (
        <PageLink to={pathTo('settlements', settlement.id)}>
          {formatDollars(deducted ?? 0)} deducted in {settlement.display_id}
          {deducted === amount ? '' : `, for damage of ${formatDollars(amount ?? 0)}`}
        </PageLink>
      );
    }
    if (!mayChange) return amount && <Typography>{formatDollars(amount)} to deduct</Typography>;
    return (
      <SavingInput
        label="Amount to Deduct"
        value={item.amountText}
        onType={(text) => recorder.setAmount(item, text)}
        onDone={recorder.endTyping}
        error={Boolean(error)}
        helperText={error ?? (move_in?.condition === item.condition && 'It was so at move-in')}
        slotProps={{
          htmlInput: { inputMode: 'decimal' },
          input: { startAdornment: <InputAdornment position="start">S$</InputAdornment> },
        }}
        sx={{ width: 150 }}
      />
    );
  }

  function repairPart() {
    if (work_order) {
      return (
        <PageLink to={pathTo('maintenance', work_order.id)}>
          Work order {work_order.display_id}
          {invoiced ? `, ${formatDollars(invoiced)} invoiced` : ''}
        </PageLink>
      );
    }
    const dialog = (
      <OrderWorkDialog
        path={`inspection-items/${item.id}/repair`}
        title={`Work Order for ${item.name}`}
      >
        It takes the room, the asset, the note and the photos from this item.
      </OrderWorkDialog>
    );
    // The work order copies what the server has.
    const isSaved = item.changes.every(({ kind, sentAt }) => kind !== 'check' || sentAt);
    return (
      mayChange && (
        <Button
          variant="outlined"
          color="inherit"
          disabled={!isSaved}
          onClick={() => openDialog(dialog)}
        >
          Make Work Order
        </Button>
      )
    );
  }

  return (
    <Box sx={{ ...inLine, alignItems: 'end', justifyContent: 'space-between' }}>
      {inspection.kind === 'move_out' && amountPart()}
      {repairPart()}
    </Box>
  );
}

function SaveMark({ item: { changes } }: { item: ShownItem }) {
  if (changes.some(({ error }) => error)) return <Badge tone="red">Not saved</Badge>;
  return changes.some(({ sentAt }) => !sentAt) && <Badge tone="grey">Waiting</Badge>;
}

function RemoveMenu({ item }: { item: InspectionItem }) {
  const openDialog = useOpenDialog();
  const dialog = (
    <DeleteDialog
      resource="inspection-items"
      record={item}
      title={`Remove ${item.name}?`}
      explanation="This inspection will no longer list it."
      successMessage={`${item.name} removed`}
      staysOnPage
    />
  );
  return (
    <WorkMenu
      label={`More actions for ${item.name}`}
      items={[{ label: 'Remove Item', onChoose: () => openDialog(dialog) }]}
    />
  );
}

export function ItemRow(props: ItemProps) {
  const { inspection, item, recorder } = props;
  const { name, area, condition, checked, notes, photos, saved } = item;
  const isUnderWay = isOpen(inspection.status);
  const isEditable = isUnderWay && hasPermission('work') && !saved?.erased;
  const hasDamage = checked && isDamage(condition);
  const unsentPhotos = item.changes.filter(({ kind }) => kind === 'photo');
  const hasMoveIn = Boolean(
    saved?.move_in ?? (inspection.kind === 'move_out' && inspection.counterpart),
  );

  const [wasOpened, setOpened] = useState(false);
  const showsInputs =
    wasOpened || hasDamage || Boolean(notes) || photos.length + unsentPhotos.length > 0;

  const details = joinNonEmpty(
    ' · ',
    area,
    saved?.asset?.display_id,
    isUnderWay && saved?.has_left ? 'No longer recorded in this room' : null,
    checked ? null : `Not checked yet, last known as ${condition}`,
  );

  return (
    <Box
      role="group"
      aria-label={joinNonEmpty(', ', name, area)}
      sx={{
        ...stack,
        p: { xs: 2, sm: 2.5 },
        borderBottom: 1,
        borderColor: 'divider',
        overflowWrap: 'anywhere',
        // Keeps what has the focus clear of the bar.
        '& :is(input, textarea, button)': { scrollMarginBottom: 120 },
      }}
    >
      <Box sx={{ ...inLine, flexWrap: 'nowrap' }}>
        <Box sx={{ flex: 1 }}>
          <Typography component="h3" sx={{ fontWeight: 600 }}>
            {name}
          </Typography>
          {details && <SecondaryText>{details}</SecondaryText>}
        </Box>
        <SaveMark item={item} />
        {!isEditable && !hasMoveIn && checked && <ConditionBadge condition={condition} />}
        {isEditable && !showsInputs && (
          <IconButton
            aria-label="Add a note or a photo"
            title="Add a note or a photo"
            onClick={() => setOpened(true)}
          >
            <AddAPhoto fontSize="small" />
          </IconButton>
        )}
        {isEditable && saved && (!item.asset_id || saved.has_left) && hasPermission('write') && (
          <RemoveMenu item={saved} />
        )}
      </Box>
      <Box
        sx={{
          ...stack,
          columnGap: 2,
          ...(hasMoveIn && {
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' },
          }),
          display: hasMoveIn || isEditable || showsInputs ? 'grid' : 'none',
        }}
      >
        {hasMoveIn && (saved ? <AtMoveIn item={saved} /> : <div />)}
        <Box sx={{ ...stack, '&:empty': { display: 'none' } }}>
          {!isEditable && hasMoveIn && checked && (
            <Box sx={{ ...inLine, pt: { lg: 1.25 } }}>
              <SecondaryText>At move-out</SecondaryText>
              <ConditionBadge condition={condition} />
            </Box>
          )}
          {isEditable && (
            <ConditionChoice
              item={item}
              onChoose={(chosen) => recorder.check(item, { condition: chosen })}
            />
          )}
          {isEditable && showsInputs ? (
            <SavingInput
              label="Note"
              multiline
              value={notes ?? ''}
              onFocus={() => setOpened(true)}
              onType={(text) => recorder.check(item, { notes: text })}
              onDone={recorder.endTyping}
            />
          ) : (
            <Note>{notes}</Note>
          )}
          <ItemPhotos itemId={item.id} of={name} photos={photos} unsent={unsentPhotos} />
          {isEditable && showsInputs && (
            <PhotoPicker onPhoto={(photo) => void recorder.addPhoto(item, photo)} />
          )}
          {hasDamage && hasPermission('read') && <Consequences {...props} />}
        </Box>
      </Box>
    </Box>
  );
}
