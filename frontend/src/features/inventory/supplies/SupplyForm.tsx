import { dayInSingapore } from '../../../../../common/calendar';
import type { StockMovement, Supply } from '../../../api/generated/types';
import type { Values } from '../../../api/own-changes';
import { ApiError, messageOf } from '../../../api/request';
import { useCreateRecord } from '../../../records/commands/record-writes';
import { FieldInput, inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { InputRow } from '../../../ui/form/FormSection';

const Input = inputFor('CreateSupply');

const OPENING = { label: 'In stock now', kind: 'number' } as const;

/** The opening stock is a count, which is a record of its own. */
function useCreateWithStock() {
  const create = useCreateRecord<Supply>('supplies');
  const count = useCreateRecord<StockMovement>('stock-movements');

  return async ({ opening: quantity, ...fields }: Values) => {
    if (quantity && !(Number.isInteger(quantity) && Number(quantity) > 0)) {
      const message = 'The stock must be a whole number, from 0';
      throw new ApiError(message, 400, { opening: message });
    }

    const supply = await create(fields);
    const opening = { kind: 'counted', date: dayInSingapore(), notes: 'Opening stock' };
    try {
      if (quantity) await count({ ...opening, supply_id: supply.id, quantity });
      return supply;
    } catch (error) {
      // The supply exists now, so sending the form again would be refused.
      const warning = `Its stock was not recorded, so enter it with Count. ${messageOf(error)}`;
      return { ...supply, warnings: [warning] };
    }
  };
}

export default function SupplyForm({ record, ...props }: FormProps<'supplies'>) {
  const save = useCreateWithStock();
  const inputs = (
    <>
      <Input source="name" placeholder="LED bulb, E27" autoFocus={!record} />
      <Input source="unit" placeholder="piece, bottle or roll" />
      <InputRow>
        {!record && <FieldInput source="opening" field={OPENING} />}
        <Input source="reorder_level" hint="It is low at this or less" />
      </InputRow>
      <Input source="notes" />
    </>
  );

  return record ? (
    <EditDialog {...props} narrow record={record} initialValues={record}>
      {inputs}
    </EditDialog>
  ) : (
    <CreateDialog<'supplies', Values> {...props} narrow initialValues={{}} save={save}>
      {inputs}
    </CreateDialog>
  );
}
