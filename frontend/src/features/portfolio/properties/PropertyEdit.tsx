import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { propertyToForm, toPropertyBody } from './property-form';
import { PropertyInputs } from './PropertyInputs';

export default function PropertyEdit(props: RecordProps<'properties'>) {
  return (
    <EditDialog {...props} initialValues={propertyToForm(props.record)} toBody={toPropertyBody}>
      <PropertyInputs />
    </EditDialog>
  );
}
