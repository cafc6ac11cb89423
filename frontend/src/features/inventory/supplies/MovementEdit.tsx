import { inputFor } from '../../../records/form/FieldInput';
import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { InputRow } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';

const Input = inputFor('CreateStockMovement');

function PropertyInput() {
  const [kind, id] = [useInputValue('kind'), useInputValue('property_id')];
  return (kind === 'used' || id) && <Input source="property_id" label="Used at" />;
}

export default function MovementEdit(props: RecordProps<'stock-movements'>) {
  const { record } = props;
  return (
    <EditDialog {...props} narrow title={`Correct ${record.supply.label}`} initialValues={record}>
      <Input source="kind" />
      <InputRow>
        <Input source="quantity" />
        <Input source="date" isPosted={false} />
      </InputRow>
      <PropertyInput />
      <Input source="notes" />
    </EditDialog>
  );
}
