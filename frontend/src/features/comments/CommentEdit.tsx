import { TextInput } from 'react-admin';
import { EditDialog } from '../../records/form/RecordDialog';
import type { RecordProps } from '../../records/registry/definitions';
import { CheckboxInput } from '../../ui/form/CheckboxInput';
import { FormStack } from '../../ui/form/FormSection';
import { tenantMaySee } from './visibility';

export default function CommentEdit(props: RecordProps<'comments'>) {
  const { text, visible_to_tenant, subject } = props.record;
  return (
    <EditDialog {...props} initialValues={{ text, visible_to_tenant }}>
      <FormStack>
        <TextInput source="text" label="Comment" helperText={false} multiline rows={6} autoFocus />
        {tenantMaySee(subject.resource) && (
          <CheckboxInput source="visible_to_tenant" label="Visible to tenant" />
        )}
      </FormStack>
    </EditDialog>
  );
}
