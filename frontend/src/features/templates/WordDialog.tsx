import { Alert, Button, DialogActions, LinearProgress, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { WordFileText } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { sendFile } from '../../api/send-file';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../ui/dialogs/TaskDialog';
import { DropZone } from '../../ui/files/DropZone';
import TemplateForm from './TemplateForm';

/** Reads a Word file, and then becomes the editor with that file's text. */
export default function WordDialog() {
  const close = useCloseDialog();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (file: File) =>
      sendFile<WordFileText>('templates/from-word', file, { onProgress: () => undefined }),
  });

  if (data) {
    const { warnings, ...defaults } = data;
    return <TemplateForm resource="templates" defaults={defaults} warnings={warnings} />;
  }
  const body = (
    <>
      <Typography color="textSecondary">
        Its headings, numbered clauses and tables are kept. You then put merge fields in place of
        its blanks. The file itself is not stored.
      </Typography>
      <DropZone
        label="Word file"
        types={['docx']}
        disabled={isPending}
        onFiles={([file]) => file && mutate(file)}
      />
      {isPending && <LinearProgress aria-label="Reading the file" />}
      {error && <Alert severity="error">{messageOf(error)}</Alert>}
    </>
  );

  return (
    <TaskDialog narrow title="Start from a Word File" body={body} onClose={close}>
      <DialogActions>
        <Button variant="outlined" color="inherit" onClick={close}>
          Cancel
        </Button>
      </DialogActions>
    </TaskDialog>
  );
}
