import { inputFor } from '../../../records/form/FieldInput';
import { roomTypeName } from './room-types';

const Input = inputFor('CreateRoom');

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
      <Input source="room_description" fullWidth />
      <Input source="digital_lock" />
    </>
  );
}
