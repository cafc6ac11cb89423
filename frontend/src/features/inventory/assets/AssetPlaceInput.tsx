import { Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useController } from 'react-hook-form';
import { ASSET_LOCATIONS } from '../../../../../common/inventory';
import { termName } from '../../../../../common/terms';
import type { Asset } from '../../../api/generated/types';
import type { Values } from '../../../api/own-changes';
import { ApiError } from '../../../api/request';
import { inputFor } from '../../../records/form/FieldInput';
import { useInputValue } from '../../../ui/form/suggestions';

const Input = inputFor('MoveAsset');

/** A room, a property's common area or the store. Send its values through `withPlace`. */
export function AssetPlaceInput({ staysInProperty }: { staysInProperty?: boolean }) {
  const { field } = useController<Partial<Pick<Asset, 'location'>>>({ name: 'location' });
  const location = field.value ?? 'room';
  const property_id = useInputValue<string>('property_id');
  const filter = staysInProperty && property_id ? { property_id } : undefined;

  return (
    <Box sx={{ display: 'grid', gap: 2 }}>
      <ToggleButtonGroup
        exclusive
        fullWidth
        size="small"
        aria-label="Where"
        value={location}
        onChange={(_, chosen: string | null) => chosen && field.onChange(chosen)}
        sx={{ whiteSpace: 'nowrap' }}
      >
        {ASSET_LOCATIONS.map((one) => (
          <ToggleButton key={one} value={one}>
            {termName(one)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {location === 'room' && (
        <Input
          source="room_id"
          required
          picker={{ filter, placeholder: 'Search by property or room...' }}
        />
      )}
      {location === 'common_area' && <Input source="property_id" required />}
    </Box>
  );
}

/** The values with only the chosen place. The server would take an empty input for the store. */
export function withPlace(values: Values): Values {
  const { location, property_id, room_id, ...others } = values;
  if (location === 'store') return others;

  const [source, id, noun] =
    location === 'common_area'
      ? ['property_id', property_id, 'property']
      : ['room_id', room_id, 'room'];
  if (!id) throw new ApiError(`Choose a ${noun}`, 400, { [source]: `Choose a ${noun}` });
  return { ...others, [source]: id };
}
