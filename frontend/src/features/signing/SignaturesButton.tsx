import Gesture from '@mui/icons-material/Gesture';
import { Button, IconButton } from '@mui/material';
import { lazy } from 'react';
import type { DocumentView } from '../../api/generated/types';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { mayRequest } from './may-request';

const SignaturesDialog = lazy(() => import('./SignaturesDialog'));

/** Requests signatures, or shows how the request stands. */
export function SignaturesButton(props: { document: DocumentView; isIcon?: boolean }) {
  const { document, isIcon } = props;
  const openDialog = useOpenDialog();
  if (!document.signatures && !mayRequest(document)) return null;

  const label = document.signatures ? 'Signatures' : 'Request Signatures';
  const open = () => openDialog(<SignaturesDialog document={document} />);

  return isIcon ? (
    <IconButton size="small" title={label} aria-label={label} onClick={open}>
      <Gesture fontSize="small" />
    </IconButton>
  ) : (
    <Button variant="outlined" color="inherit" startIcon={<Gesture />} onClick={open}>
      {label}
    </Button>
  );
}
