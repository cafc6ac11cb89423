import { Box, Button, Checkbox, FormControlLabel, FormHelperText, InputLabel } from '@mui/material';
import { useId } from 'react';
import { useController } from 'react-hook-form';
import type { Room } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { FullWidth } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';

/** The rooms of the form's property, once they have loaded. */
export function useRoomsInForm(): Room[] | undefined {
  const property_id = useInputValue<string>('property_id');
  const options = { sortBy: 'room_number', enabled: property_id !== null };
  return useAllRecords('rooms', { property_id }, options).data;
}

/** A Whole Unit stands for the other rooms, so it counts only where it is the only kind. */
export function everyRoomOf(rooms: Pick<Room, 'id' | 'room_type'>[]): string[] {
  const own = rooms.filter(({ room_type }) => room_type !== 'Whole Unit');
  return (own.length > 0 ? own : rooms).map(({ id }) => id);
}

/** A tick box for each room of the form's property, which together make `room_ids`. */
export function RoomTicks({ hint }: { hint: string }) {
  const rooms = useRoomsInForm();
  const { field, fieldState } = useController<{ room_ids: string[] | null }>({ name: 'room_ids' });
  const labelId = useId();
  if (!rooms?.length) return null;

  const ticked = field.value ?? [];
  const hasAll = everyRoomOf(rooms).every((id) => ticked.includes(id));
  const toggle = (toggled: string) =>
    rooms.map(({ id }) => id).filter((id) => ticked.includes(id) !== (id === toggled));

  return (
    <FullWidth>
      <div role="group" aria-labelledby={labelId}>
        <InputLabel id={labelId} component="div">
          Rooms
        </InputLabel>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center' }}>
          {rooms.map(({ id, room_number }) => (
            <FormControlLabel
              key={id}
              label={room_number}
              name="room_ids"
              checked={ticked.includes(id)}
              onChange={() => field.onChange(toggle(id))}
              control={<Checkbox size="small" />}
            />
          ))}
          <Button size="small" onClick={() => field.onChange(hasAll ? [] : everyRoomOf(rooms))}>
            {hasAll ? 'Select None' : 'Select All'}
          </Button>
        </Box>
        <FormHelperText error={fieldState.invalid}>
          {fieldState.error?.message ?? hint}
        </FormHelperText>
      </div>
    </FullWidth>
  );
}
