import { useEffect, useEffectEvent, useRef } from 'react';
import { useGetOne } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Procurement, Renovation, Room, Supply } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import type { FormProps } from '../../../records/registry/definitions';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { everyRoomOf, RoomTicks, useRoomsInForm } from '../shared/RoomTicks';
import { LinesInput } from './LinesInput';
import { blankLine, linesAndRoomsOf, toOrderBody, type OrderValues } from './order-values';

const Input = inputFor('CreateProcurement');

/** A renovation gives the order its property, and is dropped if another property is chosen. */
function useRenovationsProperty() {
  const { getValues, setValue } = useFormContext<OrderValues>();
  const itsProperty = usePickedRecord('renovations', 'renovation_id')?.property_id;
  const chosen = useInputValue<string>('property_id');

  useEffect(() => {
    if (itsProperty && !getValues('property_id')) setValue('property_id', itsProperty);
  }, [itsProperty, getValues, setValue]);

  const dropRenovation = useEffectEvent(() => {
    if (itsProperty && itsProperty !== chosen) setValue('renovation_id', null);
  });
  useEffect(() => dropRenovation(), [chosen]);
}

/**
 * At another property, an order for rooms is for all of that property's. A line that has its own
 * goes to the rooms with the same numbers, or else to the order's.
 */
function useRoomsOfNewProperty() {
  const { getValues, setValue } = useFormContext<OrderValues>();
  const rooms = useRoomsInForm();
  const shown = useRef({ propertyId: getValues('property_id'), rooms: [] as Room[] });

  useEffect(() => {
    if (!rooms) return;
    const { property_id, room_ids, lines } = getValues();
    const before = shown.current;
    shown.current = { propertyId: property_id, rooms };
    if (before.propertyId === property_id) return;

    if (room_ids.length > 0) setValue('room_ids', everyRoomOf(rooms));
    for (const [index, { own_rooms }] of lines.entries()) {
      if (!own_rooms?.length) continue;
      const numbers = before.rooms.flatMap((one) =>
        own_rooms.includes(one.id) ? one.room_number : [],
      );
      const alike = rooms.flatMap((one) => (numbers.includes(one.room_number) ? one.id : []));
      setValue(`lines.${index}.own_rooms`, alike.length > 0 ? alike : null);
    }
  }, [rooms, getValues, setValue]);
}

function OrderInputs({ hasVendor }: { hasVendor: boolean }) {
  const property_id = useInputValue<string>('property_id');
  useRenovationsProperty();
  useRoomsOfNewProperty();

  return (
    <>
      <FormSection title="From Whom, and for Where">
        <Input
          source="vendor_id"
          autoFocus={!hasVendor}
          picker={{ noMatch: 'No vendors found. Add them under Contacts first.' }}
        />
        <Input source="expected_date" />
        <Input source="property_id" hint="Leave it blank to order for the store" />
        <Input
          source="renovation_id"
          hint="The order counts in its budget"
          picker={{ filter: { is_open: 'true', ...(property_id && { property_id }) } }}
        />
        <RoomTicks hint="Each asset is ordered for each of these rooms, unless its line says otherwise" />
      </FormSection>
      <FormSection title="What to Order">
        <LinesInput />
        <CollapsibleInputs title="Notes" detail="They are printed on the order">
          <Input source="notes" fullWidth />
        </CollapsibleInputs>
      </FormSection>
    </>
  );
}

function valuesFor(supply?: Supply): Pick<OrderValues, 'vendor_id' | 'lines'> {
  if (!supply) return { lines: [blankLine('asset')] };
  const { vendor_id, quantity = 1, unit_price = null } = supply.last_order ?? {};
  const line = { supply_id: supply.id, description: supply.name, quantity, unit_price };
  return { vendor_id, lines: [{ ...blankLine('supply'), ...line }] };
}

interface OrderFormProps extends FormProps<'procurements'> {
  /** An earlier order, whose lines the new one starts with. */
  repeats?: Procurement;
}

function NewOrder({ resource, defaults = {}, repeats }: OrderFormProps) {
  const { supply_id = '', renovation_id = repeats?.renovation_id ?? '', ...given } = defaults;
  const supply = useGetOne<Supply>('supplies', { id: supply_id }, { enabled: !!supply_id });
  const works = useGetOne<Renovation>(
    'renovations',
    { id: renovation_id },
    { enabled: !!renovation_id },
  );
  // The form reads its first values once, and a cached supply may have an older last order.
  if ((supply_id && !supply.isFetchedAfterMount) || works.isLoading) return null;

  const renovation = works.data;
  const isOver = renovation?.status === 'completed' || renovation?.status === 'cancelled';
  const initialValues: OrderValues = {
    ...valuesFor(supply.data),
    renovation_id: (repeats && isOver) || !renovation_id ? null : renovation_id,
    property_id: renovation?.property_id,
    room_ids: everyRoomOf(renovation?.rooms ?? []),
    ...(repeats && {
      vendor_id: repeats.vendor_id,
      property_id: repeats.property_id,
      ...linesAndRoomsOf(repeats),
    }),
    ...given,
  };

  return (
    <CreateDialog
      resource={resource}
      {...(repeats && { title: `Repeat ${repeats.procurement_number}` })}
      opensRecord
      initialValues={initialValues}
      toBody={toOrderBody}
    >
      <OrderInputs hasVendor={Boolean(initialValues.vendor_id)} />
    </CreateDialog>
  );
}

export default function OrderForm(props: OrderFormProps) {
  const { resource, record } = props;
  if (!record) return <NewOrder {...props} />;

  return (
    <EditDialog<'procurements', OrderValues>
      resource={resource}
      record={record}
      initialValues={{ ...record, ...linesAndRoomsOf(record) }}
      toBody={toOrderBody}
    >
      <OrderInputs hasVendor />
    </EditDialog>
  );
}
