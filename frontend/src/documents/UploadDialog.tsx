import Close from '@mui/icons-material/Close';
import { IconButton, Stack } from '@mui/material';
import type { LinkedType } from '../../../common/documents';
import { FILE_TYPES } from '../../../common/files';
import { useWriteSucceeded } from '../api/writes';
import { FormDialog } from '../shared/form/FormDialog';
import { FormSection, Wide } from '../shared/form/FormSection';
import { OneOf, Text } from '../shared/form/inputs';
import { TYPES } from './choices';
import { ChosenFile } from './ChosenFile';
import { DropZone } from './DropZone';
import { ENTITY_KINDS, EntityInputs, type EntityKind } from './EntityInputs';
import { useUploadQueue } from './upload-queue';

interface UploadDialogProps {
  /** The record to link to. Without one, the dialog asks. */
  entity?: { entity_type: LinkedType; entity_id: string };
  onClose: () => void;
}

interface UploadForm {
  document_type?: string | null;
  document_title?: string | null;
  entity_type?: EntityKind | null;
  entity_id?: string | null;
}

export default function UploadDialog({ entity, onClose }: UploadDialogProps) {
  const { queue, isSending, add, remove, send } = useUploadQueue();
  const succeeded = useWriteSucceeded();

  const save = ({ document_type, document_title, entity_type, entity_id }: UploadForm) =>
    send({
      document_type,
      document_title,
      ...(entity ?? { entity_type: entity_type && ENTITY_KINDS[entity_type].sentAs, entity_id }),
    });

  return (
    <FormDialog<UploadForm, void>
      title="Upload Agreement Documents"
      submitLabel="Upload"
      pendingLabel="Uploading..."
      failureMessage="Failed to upload documents"
      submitDisabled={queue.length === 0}
      holdsFiles={queue.some(({ isDone }) => !isDone)}
      initialValues={{}}
      save={save}
      onSaved={() => succeeded('Documents uploaded successfully!')}
      onClose={onClose}
    >
      <FormSection title="Files">
        <Wide>
          <Stack spacing={1}>
            <DropZone
              multiple
              name="file"
              label="Files"
              types={FILE_TYPES}
              disabled={isSending}
              onFiles={add}
            />
            {queue.map((transfer) => (
              <ChosenFile key={transfer.key} transfer={transfer}>
                {!transfer.isDone && (
                  <IconButton
                    aria-label={`Remove ${transfer.file.name}`}
                    size="small"
                    disabled={isSending}
                    onClick={() => remove(transfer.key)}
                  >
                    <Close fontSize="small" />
                  </IconButton>
                )}
              </ChosenFile>
            ))}
          </Stack>
        </Wide>
      </FormSection>

      <FormSection title="Document Details">
        <OneOf source="document_type" label="Document Type" required choices={TYPES} />
        <Text source="document_title" label="Title" hint="Leave empty to use each file's name" />
        {!entity && <EntityInputs />}
      </FormSection>
    </FormDialog>
  );
}
