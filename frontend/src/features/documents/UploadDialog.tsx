import {
  AGREEMENT_TYPES,
  DOCUMENT_TYPES,
  isAgreement,
  type DocumentType,
} from '../../../../common/documents';
import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import { FieldInput, inputFor } from '../../records/form/FieldInput';
import { FormDialog } from '../../records/form/FormDialog';
import type { ListProps } from '../../records/registry/definitions';
import { FormSection } from '../../ui/form/FormSection';
import { ENTITY_KINDS, EntityInputs, type EntityKind } from './EntityInputs';
import { QueuedFiles } from './QueuedFiles';
import { useUploadQueue, type Queued } from './upload-queue';

const Input = inputFor('UploadDocument');

interface UploadDialogProps extends Partial<ListProps<'documents'>> {
  /** The record to link to. Without it, the dialog asks for one. */
  entity?: { entity_type: string; entity_id: string };
  suggestedType?: DocumentType | null;
  /** Files that another form failed to upload. */
  unsent?: Queued[];
}

interface UploadForm {
  document_type?: string | null;
  document_title?: string | null;
  entity_type?: EntityKind | null;
  entity_id?: string | null;
}

export default function UploadDialog({ entity, suggestedType, unsent }: UploadDialogProps) {
  const uploads = useUploadQueue({ offersPhoto: Boolean(entity), unsent });
  const { queue, send } = uploads;
  // Without a record, the dialog is that of the Agreements page, which would not list other types.
  const types = entity ? DOCUMENT_TYPES : AGREEMENT_TYPES;

  const save = ({ document_type, document_title, entity_type, entity_id }: UploadForm) =>
    send({
      document_type,
      document_title,
      ...(entity ?? { entity_type: entity_type && ENTITY_KINDS[entity_type].sentAs, entity_id }),
    });

  return (
    <FormDialog<UploadForm, void>
      title={
        !suggestedType || isAgreement(suggestedType)
          ? 'Upload Agreement Documents'
          : 'Upload Documents'
      }
      submitLabel="Upload"
      pendingLabel="Uploading..."
      failureMessage="Failed to upload documents"
      submitDisabled={queue.length === 0}
      hasPendingFiles={queue.some(({ isDone }) => !isDone)}
      initialValues={{ document_type: suggestedType }}
      save={save}
      successMessage="Documents uploaded successfully!"
    >
      <FormSection title="Files">
        <QueuedFiles uploads={uploads} />
      </FormSection>

      <FormSection title="Document Details">
        <FieldInput
          source="document_type"
          field={{ ...COMMAND_FIELDS.UploadDocument.document_type, choices: [...types] }}
        />
        <Input source="document_title" hint="Leave empty to use each file's name" />
        {!entity && <EntityInputs />}
      </FormSection>
    </FormDialog>
  );
}
