import Close from '@mui/icons-material/Close';
import { IconButton, Stack } from '@mui/material';
import { FILE_TYPES } from '../../../../common/files';
import { ChosenFile } from '../../ui/files/ChosenFile';
import { DropZone } from '../../ui/files/DropZone';
import { FullWidth } from '../../ui/form/FormSection';
import type { useUploadQueue } from './upload-queue';

/** A drop zone, and the files that wait in an upload queue. */
export function QueuedFiles({ uploads }: { uploads: ReturnType<typeof useUploadQueue> }) {
  const { queue, isSending, add, remove } = uploads;

  return (
    <FullWidth>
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
    </FullWidth>
  );
}
