import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useGetList, useInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Property, Room } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import { useInputValue } from '../../../ui/form/suggestions';
import { TwoLines } from '../../../ui/TwoLines';
import { placeOf } from './place';

interface Place {
  property: { id: string; property_name: string };
  room?: Room;
}

const keyOf = ({ property, room }: Place) => (room ?? property).id;

/** The tenancy that is living in a room today, and not one that has only booked it. */
export const currentTenancy = (room?: Room) =>
  room?.occupancy === 'Occupied' ? room.tenancy : null;

function useMatches(q: string, enabled: boolean) {
  const options = { enabled, placeholderData: keepPreviousData };
  const query = (perPage: number) => ({
    filter: { q },
    sort: { field: 'property_name', order: 'ASC' as const },
    pagination: { page: 1, perPage },
  });
  const properties = useGetList<Property>('properties', query(10), options);
  const rooms = useGetList<Room>('rooms', query(30), options);

  const places: Place[] = [
    ...(properties.data ?? []).map((property) => ({ property })),
    ...(rooms.data ?? []).map((room) => ({ property: room.property, room })),
  ];
  return {
    // Each property comes before its rooms.
    places: places.sort((one, other) => placeOf(one).localeCompare(placeOf(other))),
    isLoading: properties.isFetching || rooms.isFetching,
    error: properties.error ?? rooms.error,
  };
}

interface PlaceInputProps {
  hint?: ReactNode;
  /** Is given no room when a whole property is chosen, or the input is cleared. */
  onChoose?: (room?: Room) => void;
}

/** One search for `property_id` and `room_id`, which also finds a room by its tenant. */
export function PlaceInput({ hint, onChoose }: PlaceInputProps) {
  const { id, field, fieldState } = useInput({ source: 'property_id' });
  const { setValue } = useFormContext();
  const roomId = useInputValue('room_id');
  const [isOpen, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const { places, isLoading, error } = useMatches(search, isOpen);

  // A choice is shown at once. A place that the form was given has to be read first.
  const [chosen, setChosen] = useState<Place | null>(null);
  const room = usePickedRecord('rooms', 'room_id');
  const property = usePickedRecord('properties', 'property_id');
  const known = room ? { property: room.property, room } : property && { property };
  if (
    known &&
    keyOf(known) === (roomId ?? field.value) &&
    keyOf(known) !== (chosen && keyOf(chosen))
  ) {
    setChosen(known);
  }

  function choose(place: Place | null) {
    setChosen(place);
    setValue('room_id', place?.room?.id ?? null);
    field.onChange(place?.property.id ?? null);
    onChoose?.(place?.room);
  }

  return (
    <Autocomplete
      id={id}
      autoHighlight
      open={isOpen}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      value={chosen}
      onChange={(_, place) => choose(place)}
      onInputChange={(_, text, reason) => setSearch(reason === 'input' ? text : '')}
      options={places}
      filterOptions={(all) => all}
      loading={isLoading}
      noOptionsText={error ? messageOf(error) : 'No room or property found'}
      getOptionKey={keyOf}
      getOptionLabel={placeOf}
      isOptionEqualToValue={(one, other) => keyOf(one) === keyOf(other)}
      renderOption={({ key, ...item }, place) => (
        <li key={key} {...item}>
          <div>
            <TwoLines
              below={
                place.room
                  ? (currentTenancy(place.room)?.tenant_name ?? 'Nobody lives here')
                  : 'Common area or whole property'
              }
            >
              {placeOf(place)}
            </TwoLines>
          </div>
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          name="property_id"
          label="Where *"
          placeholder="Search by property, room or tenant..."
          error={fieldState.invalid}
          helperText={fieldState.error?.message ?? hint}
        />
      )}
    />
  );
}
