import Close from '@mui/icons-material/Close';
import { Box, Checkbox, IconButton, MenuItem, TextField } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { guessCategory } from '../../../../../common/asset-category';
import { counted, termName } from '../../../../../common/terms';
import { inputFor } from '../../../records/form/FieldInput';
import { Amount } from '../../../ui/Amount';
import { useSuggestion } from '../../../ui/form/suggestions';
import { sunkenPanel } from '../../../ui/styles';
import { useRoomsInForm } from '../shared/RoomTicks';
import { amountOf, quantityOf, roomsOf, type LineValues, type OrderValues } from './order-values';
import { SupplyInput } from './SupplyInput';

const Input = inputFor('OrderLine');

const grid = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: 'minmax(0, 1fr) 110px 150px' },
  alignItems: 'start',
  gap: 1.5,
};
const caption = {
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  columnGap: 1.5,
  typography: 'body2',
  color: 'text.secondary',
};
const wideOnPhone = { gridColumn: { xs: '1 / -1', sm: 'auto' } };
const lastTwoColumns = { gridColumn: { sm: 'span 2' } };

const COMMON_AREA = 'Common area';

/** Shows the order's rooms until the line is given its own. */
function LineRooms({ index, chosen }: { index: number; chosen: string[] }) {
  const { setValue } = useFormContext<OrderValues>();
  const rooms = useRoomsInForm();
  if (!rooms?.length) return null;

  const numberOf = (id: string) =>
    rooms.find((room) => room.id === id)?.room_number ?? 'A deleted room';
  const ids = [...new Set([...rooms.map(({ id }) => id), ...chosen])];
  const value = chosen.length > 0 ? chosen : [COMMON_AREA];
  const nameOf = (id: string) => (id === COMMON_AREA ? id : numberOf(id));
  const renderValue = () => value.map(nameOf).join(', ');

  return (
    <TextField
      select
      label="For"
      value={value}
      onChange={({ target }) => {
        const isCommon = chosen.length > 0 && target.value.includes(COMMON_AREA);
        const own = isCommon ? [] : ids.filter((id) => target.value.includes(id));
        setValue(`lines.${index}.own_rooms`, own);
      }}
      slotProps={{ select: { multiple: true, renderValue } }}
    >
      {[COMMON_AREA, ...ids].map((id) => (
        <MenuItem key={id} value={id} dense>
          <Checkbox inert size="small" checked={value.includes(id)} sx={{ p: 0, mr: 1 }} />
          {nameOf(id)}
        </MenuItem>
      ))}
    </TextField>
  );
}

interface LineInputsProps {
  index: number;
  autoFocus: boolean;
  onRemove: () => void;
}

export function LineInputs({ index, autoFocus, onRemove }: LineInputsProps) {
  // Watching the whole form would draw every line again at each keystroke.
  const [property_id, room_ids, watched] = useWatch<
    OrderValues,
    ['property_id', 'room_ids', `lines.${number}`]
  >({
    name: ['property_id', 'room_ids', `lines.${index}`],
  });
  const order = { property_id, room_ids };
  // It is missing for a moment after a line has been removed.
  const line = watched as LineValues | undefined;
  const prefix = `lines.${index}.`;
  useSuggestion(`${prefix}category`, guessCategory(line?.description ?? ''));
  if (!line) return null;

  const { kind, quantity } = line;
  const rooms = roomsOf(line, order);
  const name = `Line ${index + 1}`;
  const description = (
    <Input prefix={prefix} source="description" autoFocus={autoFocus && kind !== 'supply'} />
  );

  return (
    <Box role="group" aria-label={name} sx={{ ...sunkenPanel, p: 1.5, pt: 0.75 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mb: 0.5 }}>
        <Box sx={caption}>
          <strong>
            {index + 1}. {termName(kind)}
          </strong>
          {rooms.length > 1 && quantity !== null && (
            <span>
              {quantity} each for {counted(rooms.length, 'room')}, {quantityOf(line, order)} in all
            </span>
          )}
        </Box>
        <Amount dollars={amountOf([line], order)} strong />
        <IconButton size="small" edge="end" aria-label={`Remove ${name}`} onClick={onRemove}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      <Box sx={grid}>
        <Box sx={wideOnPhone}>
          {kind === 'supply' ? <SupplyInput index={index} autoFocus={autoFocus} /> : description}
        </Box>
        <Input
          prefix={prefix}
          source="quantity"
          label={rooms.length > 1 ? 'Per Room' : undefined}
        />
        <Input prefix={prefix} source="unit_price" />
        {kind === 'supply' && <Box sx={wideOnPhone}>{description}</Box>}
        {kind === 'asset' && (
          <>
            <Box sx={{ '&:empty': { display: 'none' } }}>
              <LineRooms index={index} chosen={rooms} />
            </Box>
            <Box sx={order.property_id ? lastTwoColumns : undefined}>
              <Input prefix={prefix} source="category" />
            </Box>
          </>
        )}
      </Box>
    </Box>
  );
}
