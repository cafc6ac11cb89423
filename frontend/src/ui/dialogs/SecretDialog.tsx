import Check from '@mui/icons-material/Check';
import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  styled,
} from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { toast } from '../toasts/toast';
import { useCloseDialog } from './DialogHost';

interface SecretDialogProps {
  title: string;
  /**
   * Null if the first response was lost and the request was repeated, since a secret is sent only
   * once.
   */
  secret: string | null;
  /** What to tell the user when `secret` is null. */
  lostMessage?: string;
  /** Also offers the secret as a text file of this name. */
  fileName?: string;
  /** Another way to pass the secret on. */
  action?: ReactNode;
  children: ReactNode;
}

/** One click selects all of it. */
export const SecretText = styled('code')({
  padding: 12,
  border: '1px solid var(--line)',
  borderRadius: 8,
  background: 'var(--sunken)',
  fontSize: '0.8125rem',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
  userSelect: 'all',
});

/** Returns whether it was copied. Pages served over plain HTTP have no clipboard. */
export async function copyOrSelect(text: string, shown: HTMLElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shown) getSelection()?.selectAllChildren(shown);
    toast.info('It is selected. Copy it with your keyboard.');
    return false;
  }
}

/** Shows a secret that cannot be shown again, so only the Done button closes this dialog. */
export function SecretDialog({
  title,
  secret,
  lostMessage,
  fileName,
  action,
  children,
}: SecretDialogProps) {
  const closeDialog = useCloseDialog();
  const shown = useRef<HTMLElement>(null);
  const [isCopied, setCopied] = useState(false);

  return (
    <Dialog open maxWidth="sm" fullWidth>
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>{title}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 1.5, pb: 1, overflowWrap: 'anywhere' }}>
        {secret ? (
          <>
            {children}
            <SecretText ref={shown} sx={{ wordBreak: 'break-all' }}>
              {secret}
            </SecretText>
            <Alert severity="warning">Copy it now. It cannot be shown again.</Alert>
          </>
        ) : (
          <Alert severity="warning">{lostMessage}</Alert>
        )}
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" color="inherit" onClick={closeDialog}>
          Done
        </Button>
        {secret && fileName && (
          <Button
            variant="outlined"
            color="inherit"
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(`${secret}\n`)}`}
            download={fileName}
          >
            Download
          </Button>
        )}
        {secret && action}
        {secret && (
          <Button
            autoFocus
            variant="contained"
            startIcon={isCopied ? <Check /> : <ContentCopy />}
            onClick={() => void copyOrSelect(secret, shown.current).then(setCopied)}
          >
            {isCopied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
