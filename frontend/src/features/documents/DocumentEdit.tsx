import { DOCUMENT_TYPES } from '../../../../common/documents';
import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import { FieldInput, inputFor } from '../../records/form/FieldInput';
import { EditDialog } from '../../records/form/RecordDialog';
import type { RecordProps } from '../../records/registry/definitions';
import { FormSection } from '../../ui/form/FormSection';

const Input = inputFor('CorrectDocument');

/** No document can become a Photo, or stop being one. */
const TYPE_FIELD = {
  ...COMMAND_FIELDS.CorrectDocument.document_type,
  choices: DOCUMENT_TYPES.filter((type) => type !== 'Photo'),
};

export default function DocumentEdit(props: RecordProps<'documents'>) {
  const { document_title, document_type } = props.record;
  return (
    <EditDialog {...props} initialValues={{ document_title, document_type }}>
      <FormSection title="Document Details">
        <Input source="document_title" autoFocus />
        {document_type !== 'Photo' && <FieldInput source="document_type" field={TYPE_FIELD} />}
      </FormSection>
    </EditDialog>
  );
}
