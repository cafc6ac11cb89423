import { TextInput } from 'react-admin';
import { postJson } from '../../../api/data-provider';
import type { Property, SendMessages } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import { CheckList } from '../../../records/form/CheckList';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { FormStack } from '../../../ui/form/FormSection';
import SendDialog from './SendDialog';

const Input = inputFor('SendMessages');

interface NoticeDialogProps {
  /** Without them, the form asks for the properties. */
  propertyIds?: string[] | null;
  /** What was typed before the preview. */
  written?: SendMessages;
}

async function check(request: SendMessages): Promise<SendMessages> {
  if (!request.ids?.length) throw new ApiError('', 400, { ids: 'Choose a property' });
  await postJson('messages/preview', { ...request, ids: request.ids.slice(0, 1) });
  return request;
}

/** Asks for a notice's text, and then hands it to the Send dialog. */
export default function NoticeDialog({ propertyIds, written }: NoticeDialogProps) {
  const openDialog = useOpenDialog();

  function preview(request: SendMessages) {
    const edit = () => openDialog(<NoticeDialog propertyIds={propertyIds} written={request} />);
    openDialog(<SendDialog title="Send Notice" request={request} onBack={edit} />);
  }

  return (
    <FormDialog<SendMessages, SendMessages>
      title="New Notice"
      maxWidth="sm"
      submitLabel="Preview"
      pendingLabel="Checking..."
      failureMessage="Failed to preview the notice."
      initialValues={written ?? { kind: 'notice', ids: propertyIds ?? [] }}
      isUnsaved={written !== undefined}
      save={check}
      onSaved={preview}
    >
      <FormStack>
        <Input source="subject" required autoFocus placeholder="No water on Friday morning" />
        <TextInput
          source="body"
          label="Text"
          isRequired
          multiline
          rows={7}
          helperText="Everybody who lives there now gets a message of their own, which greets them by name"
        />
        {!propertyIds && (
          <CheckList<Property>
            source="ids"
            resource="properties"
            sortBy="property_name"
            describe={(row) => ({ name: row.property_name, detail: row.property_code })}
            selectsAll
          />
        )}
      </FormStack>
    </FormDialog>
  );
}
