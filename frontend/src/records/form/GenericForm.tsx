import { ROUTES } from '../../api/generated/routes';
import type { ResourceName } from '../../api/metadata';
import { FormSection } from '../../ui/form/FormSection';
import { inputFieldsOf } from '../fields/generic-fields';
import type { FormProps } from '../registry/definitions';
import { resourceOf } from '../registry/registry';
import { FieldInput } from './FieldInput';
import { RecordDialog } from './RecordDialog';

/** The create and edit dialog of a resource that has none of its own. */
export default function GenericForm<Name extends ResourceName>(props: FormProps<Name>) {
  const { create, edit } = ROUTES[props.resource];
  return (
    <RecordDialog {...props}>
      <FormSection title={`${resourceOf(props.resource).singular} Details`}>
        {inputFieldsOf(props.record ? edit : create).map(([source, field]) => (
          <FieldInput key={source} source={source} field={field} fullWidth={field.multiline} />
        ))}
      </FormSection>
    </RecordDialog>
  );
}
