import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import WhatsApp from '@mui/icons-material/WhatsApp';
import { Button, TextField } from '@mui/material';
import { useId, useState } from 'react';
import { useIsPhone } from '../breakpoints';
import { toast } from '../toasts/toast';
import { whatsAppLink } from '../whatsapp';

/**
 * A drafted message with the user's edits, which last until another is drafted. `drafted` is missing
 * while it loads, and `number` is from `whatsAppNumber`.
 */
export function useMessageText(drafted: string | undefined, number: string | null) {
  const inputId = useId();
  const [edit, setEdit] = useState<{ of?: string; text: string }>();
  const text = (edit?.of === drafted ? edit?.text : undefined) ?? drafted ?? '';
  const setText = (typed: string) => setEdit({ of: drafted, text: typed });
  return { inputId, number, text, setText, isLoading: !drafted };
}

interface MessageProps {
  message: ReturnType<typeof useMessageText>;
}

export function MessageInput({ message }: MessageProps) {
  const isPhone = useIsPhone();

  return (
    <TextField
      id={message.inputId}
      label="Message"
      multiline
      rows={isPhone ? 16 : 13}
      value={message.text}
      disabled={message.isLoading}
      onChange={(event) => message.setText(event.target.value)}
      helperText={
        message.number
          ? `WhatsApp opens a chat with +${message.number}. Nothing is sent until you send it there.`
          : 'There is no phone number to use, so WhatsApp will ask whom to send it to.'
      }
    />
  );
}

/** Copy, and Open in WhatsApp. */
export function MessageButtons({ message, onOpen }: MessageProps & { onOpen?: () => void }) {
  const { inputId, number, text } = message;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success('Message copied');
    } catch {
      // Pages served over plain HTTP have no clipboard.
      const input = document.getElementById(inputId);
      if (input instanceof HTMLTextAreaElement) input.select();
      toast.info('It is selected. Copy it with your keyboard.');
    }
  }

  return (
    <>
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
        // A disabled link that has the focus would still answer to Enter, and any link to a double click.
        onClick={(event) => (text && event.detail < 2 ? onOpen?.() : event.preventDefault())}
      >
        Open in WhatsApp
      </Button>
    </>
  );
}
