import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import { useDelete } from 'react-admin';
import { useJson } from '../../api/reads';
import type { DeletionPreview } from '../../api/records';
import { hasStatus, messageOf } from '../../api/request';
import { useWriteSucceeded } from '../../api/writes';
import { pathTo } from '../../paths';
import { useLeave } from '../../shell/leave';
import { toast } from '../../toasts/toast';
import { ActionButton } from '../ActionButton';
import { ConfirmDialog } from '../ConfirmDialog';
import { CommandPreviewPanel, useCommandPreview } from '../form/CommandPreviewPanel';
import { type Alternative, DeletionRefused } from './DeletionRefused';

interface DeleteButtonProps {
  resource: string;
  id: string;
  title: string;
  /** What deleting does, in a sentence that names the record. */
  explanation: string;
  successMessage: string;
  /** For a record that shows on another's page: the button is small, and the page stays. */
  inCard?: { label: string };
  /** A toast made of the server's message, which the dialog shows in any case. */
  failureMessage?: (reason: string) => string;
  /** Offered when the record cannot be deleted. */
  instead?: Alternative;
  /** Also shows what deleting would say and move. The resource needs a `delete/preview` route. */
  showsEffects?: boolean;
}

export function DeleteDialog(props: DeleteButtonProps & { onClose: () => void }) {
  const { resource, id, title, explanation, successMessage, failureMessage, onClose } = props;
  const leave = useLeave();
  const succeeded = useWriteSucceeded();
  const preview = useJson<DeletionPreview>(`${resource}/${id}/deletion-preview`);
  const effects = useCommandPreview(`${resource}/${id}/delete`, props.showsEffects ? {} : null);
  const [deleteRecord, deletion] = useDelete(resource, { id }, { mutationMode: 'pessimistic' });
  const error: unknown = deletion.error ?? preview.error;

  async function finish(deleted?: object) {
    // Leave before refreshing, or this page would ask for the record that has just gone.
    if (props.inCard) onClose();
    else await leave(pathTo(resource));
    succeeded(successMessage, deleted);
  }

  const outcomes = {
    onSuccess: (deleted?: object) => void finish(deleted),
    onError: (failure: unknown) => {
      if (failureMessage) toast.error(failureMessage(messageOf(failure)));
    },
  };

  // Only the preview's refusal lasts: it is asked again whenever anything changes.
  if (hasStatus(preview.error, 409)) {
    return (
      <DeletionRefused reason={preview.error.message} instead={props.instead} onClose={onClose} />
    );
  }

  return (
    <ConfirmDialog
      title={title}
      confirmLabel={deletion.isPending ? 'Deleting...' : 'Delete'}
      disabled={deletion.isPending || preview.isFetching || effects.isStale}
      onConfirm={() => void deleteRecord(resource, { id }, outcomes)}
      onCancel={onClose}
    >
      <Typography>{explanation} An administrator can reverse it.</Typography>
      {preview.data && preview.data.length > 0 && (
        <Alert severity="warning" icon={false} sx={{ '& ul': { m: 0, mt: 0.5, pl: 2.5 } }}>
          <strong>Deleted with it</strong>
          <ul>
            {preview.data.map(({ label }) => (
              <li key={label}>{label}</li>
            ))}
          </ul>
        </Alert>
      )}
      <CommandPreviewPanel preview={effects} />
      {error != null && <Alert severity="error">{messageOf(error)}</Alert>}
    </ConfirmDialog>
  );
}

export function DeleteButton(props: DeleteButtonProps) {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <ActionButton
        action="delete"
        resource={props.resource}
        size={props.inCard && 'small'}
        onClick={() => setOpen(true)}
      >
        {props.inCard?.label ?? 'Delete'}
      </ActionButton>
      {isOpen && <DeleteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
