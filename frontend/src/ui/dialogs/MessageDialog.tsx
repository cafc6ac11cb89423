import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useIsPhone } from '../breakpoints';
import { useCloseDialog } from './DialogHost';
import { MessageButtons, MessageInput, useMessageText } from './message-parts';

interface MessageDialogProps {
  title: string;
  /** From `whatsAppNumber`. */
  number: string | null;
  /** Missing while it loads. */
  drafted: string | undefined;
  /** A paragraph that is left out until the user adds it with this button. */
  optional?: { label: string; text: string };
}

/** A drafted message that the user can edit, and then copy or open in WhatsApp. */
export function MessageDialog({ title, number, drafted, optional }: MessageDialogProps) {
  const closeDialog = useCloseDialog();
  const isPhone = useIsPhone();
  const message = useMessageText(drafted, number);
  const { text, setText } = message;

  return (
    <Dialog
      open
      slotProps={{ paper: { sx: { borderRadius: isPhone ? 0 : null } } }}
      maxWidth="sm"
      fullWidth
      fullScreen={isPhone}
      onClose={closeDialog}
    >
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>{title}</DialogTitle>
      <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 1.5, pb: 1 }}>
        <MessageInput message={message} />
        {optional && !text.includes(optional.text) && (
          <Button
            sx={{ justifySelf: 'start' }}
            onClick={() => setText(`${text}\n\n${optional.text}`)}
          >
            {optional.label}
          </Button>
        )}
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" color="inherit" onClick={closeDialog}>
          Close
        </Button>
        <MessageButtons message={message} />
      </DialogActions>
    </Dialog>
  );
}
