import { CheckboxGroupInput } from 'react-admin';
import { AMENITIES } from '../../../../../common/options';
import { inputFor } from '../../../records/form/FieldInput';
import { toChoices } from '../../../ui/choices';
import { FullWidth } from '../../../ui/form/FormSection';
import { roomTypeName } from './room-types';

const Input = inputFor('CreateRoom');

const amenityGrid = {
  '&& legend': { color: 'text.primary', fontSize: '0.8125rem', fontWeight: 500, transform: 'none' },
  '& .MuiFormGroup-root': {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))',
  },
  '& .MuiFormControlLabel-root': { mr: 0 },
};

/** The details that creating and editing a room share. */
export function RoomInputs() {
  return (
    <>
      <Input source="room_type" choiceLabel={roomTypeName} />
      <Input source="room_number" />
      <Input source="room_condition" />
      <Input source="room_original" />
      <Input source="room_sqft" />
      <Input source="furniture_bed_type" />
      <Input source="asking_rent" hint="For a month. Suggested when the room is let" />
      <Input source="digital_lock" />
      <FullWidth>
        <CheckboxGroupInput
          source="amenities"
          label="Amenities"
          choices={toChoices(AMENITIES)}
          translateChoice={false}
          helperText={false}
          options={{ size: 'small' }}
          sx={amenityGrid}
        />
      </FullWidth>
      <Input source="room_description" fullWidth />
    </>
  );
}
