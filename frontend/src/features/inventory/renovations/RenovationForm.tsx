import { useEffect, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { dayInSingapore } from '../../../../../common/calendar';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, RecordDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { everyRoomOf, RoomTicks, useRoomsInForm } from '../shared/RoomTicks';

const Input = inputFor('CreateRenovation');

/** Choosing a property ticks its rooms, since most renovations are of the whole home. */
function PropertyInput() {
  const { setValue } = useFormContext();
  const propertyId = useInputValue<string>('property_id');
  const rooms = useRoomsInForm();
  const tickedFor = useRef<string>(null);

  useEffect(() => {
    if (!rooms || tickedFor.current === propertyId) return;
    tickedFor.current = propertyId;
    setValue('room_ids', everyRoomOf(rooms));
  }, [rooms, propertyId, setValue]);

  return <Input source="property_id" />;
}

export default function RenovationForm(props: FormProps<'renovations'>) {
  const { record } = props;
  const inputs = (
    <>
      <FormSection title="What and Where">
        <Input source="title" placeholder="Fit-out" autoFocus={!record} />
        {!record && <PropertyInput />}
        <RoomTicks hint="They show as unavailable from the start date to the end date" />
      </FormSection>
      <FormSection title="When, and for How Much">
        <Input source="start_date" />
        <Input source="end_date" />
        <Input source="budget" hint="For its orders, work orders and bills together" />
        <Input source="description" fullWidth />
      </FormSection>
    </>
  );

  if (record) return <RecordDialog {...props}>{inputs}</RecordDialog>;
  return (
    <CreateDialog {...props} opensRecord initialValues={{ start_date: dayInSingapore() }}>
      {inputs}
    </CreateDialog>
  );
}
