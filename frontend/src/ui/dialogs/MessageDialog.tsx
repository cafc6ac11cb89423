import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import WhatsApp from '@mui/icons-material/WhatsApp';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  TextField,
} from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { useIsPhone } from '../breakpoints';
import { toast } from '../toasts/toast';
import { whatsAppLink } from '../whatsapp';
import { useCloseDialog } from './DialogHost';

interface MessageDialogProps {
  title: string;
  /** What the toast calls the text once it is copied. */
  noun?: string;
  /** From `whatsAppNumber`. */
  number: string | null;
  /** Missing while it loads. */
  drafted: string | undefined;
  /** A paragraph that is left out until the user adds it with this button. */
  optional?: { label: string; text: string };
  /** Shown above the message, as `children` are below it. */
  notice?: ReactNode;
  children?: ReactNode;
}

/** A drafted message that the user can edit, and then copy or open in WhatsApp. */
export function MessageDialog(props: MessageDialogProps) {
  const { title, noun = 'Message', number, drafted, optional } = props;
  const closeDialog = useCloseDialog();
  const isPhone = useIsPhone();
  const [edited, setEdited] = useState<string>();
  const input = useRef<HTMLTextAreaElement>(null);
  const text = edited ?? drafted ?? '';

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(`${noun} copied`);
    } catch {
      // Pages served over plain HTTP have no clipboard.
      input.current?.select();
      toast.info('It is selected. Copy it with your keyboard.');
    }
  }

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
        {props.notice}
        <TextField
          label="Message"
          multiline
          rows={isPhone ? 20 : 13}
          inputRef={input}
          value={text}
          disabled={!drafted}
          onChange={(event) => setEdited(event.target.value)}
          helperText={
            number
              ? `WhatsApp opens a chat with +${number}. Nothing is sent until you send it there.`
              : 'There is no phone number to use, so WhatsApp will ask whom to send it to.'
          }
        />
        {optional && !text.includes(optional.text) && (
          <Button
            sx={{ justifySelf: 'start' }}
            onClick={() => setEdited(`${text}\n\n${optional.text}`)}
          >
            {optional.label}
          </Button>
        )}
        {props.children}
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" color="inherit" onClick={closeDialog}>
          Close
        </Button>
        <Button
          variant="outlined"
          color="inherit"
          startIcon={<ContentCopy />}
          disabled={!text}
          onClick={() => void copy()}
        >
          Copy
        </Button>
        <Button
          variant="contained"
          startIcon={<WhatsApp />}
          disabled={!text}
          href={whatsAppLink(number, text)}
          target="_blank"
          rel="noreferrer"
        >
          Open in WhatsApp
        </Button>
      </DialogActions>
    </Dialog>
  );
}
