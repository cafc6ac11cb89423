import {
  Alert,
  Typography,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
} from '@mui/material';
import { useId } from 'react';
import { useDelete } from 'react-admin';
import { useNavigate } from 'react-router';
import type { Taken } from '../../api/generated/types';
import type { RecordSummary, ResourceName } from '../../api/metadata';
import { useJson } from '../../api/reads';
import { hasStatus, messageOf } from '../../api/request';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { pathTo } from '../../ui/paths';
import { useReplacePage } from '../../ui/replace-page';
import { toast } from '../../ui/toasts/toast';
import { ActionButton } from '../buttons/ActionButton';
import { CommandPreviewPanel, useCommandPreview } from '../commands/CommandPreviewPanel';
import { useReportSuccess } from '../commands/writes';
import { withRecordLinks } from '../links/display-id-links';
import { numberOf, resourceOf } from '../registry/registry';

/** What can be done with a record in place of deleting it. */
export interface Alternative {
  label: string;
  onChoose: () => void;
}

interface DeletionRefusedProps {
  reason: string;
  alternative?: Alternative;
}

const text = {
  pb: 1,
  overflowWrap: 'anywhere',
  '& a': { color: 'primary.main', whiteSpace: 'nowrap' },
};

function DeletionRefusedDialog({ reason, alternative }: DeletionRefusedProps) {
  const closeDialog = useCloseDialog();
  const navigate = useNavigate();
  const reasonId = useId();

  function choose() {
    closeDialog();
    alternative?.onChoose();
  }

  return (
    <Dialog
      open
      role="alertdialog"
      aria-describedby={reasonId}
      maxWidth="xs"
      fullWidth
      onClose={closeDialog}
    >
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>This cannot be deleted</DialogTitle>
      <DialogContent id={reasonId} sx={text}>
        {withRecordLinks(reason, navigate)}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="inherit" autoFocus onClick={closeDialog}>
          Close
        </Button>
        {alternative && (
          <Button variant="contained" onClick={choose}>
            {alternative.label}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

interface DeleteProps<Name extends ResourceName> {
  resource: Name;
  record: RecordSummary<Name>;
  title?: string;
  /** What deleting does, in a sentence that names the record. */
  explanation?: string;
  successMessage?: string;
  /** For a record that shows on another's page or in a list, which then stays open. */
  staysOnPage?: boolean;
  /** Builds an error toast from the server's message. The dialog shows that message either way. */
  failureMessage?: (reason: string) => string;
  /** Offered when the record cannot be deleted. */
  alternative?: Alternative;
  /**
   * Previews the deletion's warnings and money movements. The resource needs a `delete/preview`
   * route.
   */
  showsEffects?: boolean;
}

export function DeleteDialog<Name extends ResourceName>(props: DeleteProps<Name>) {
  const { resource, record, failureMessage } = props;
  const closeDialog = useCloseDialog();
  const { id } = record;
  const { singular } = resourceOf(resource);
  const number = numberOf(resource, record);
  const {
    title = `Delete ${singular}?`,
    explanation = `This soft-deletes ${number ?? `the ${singular.toLowerCase()}`}.`,
    successMessage = number ? `${number} deleted` : `${singular} deleted successfully`,
  } = props;
  const replacePage = useReplacePage();
  const reportSuccess = useReportSuccess();
  const preview = useJson<Taken[]>(`${resource}/${id}/deletion-preview`);
  const effects = useCommandPreview(`${resource}/${id}/delete`, props.showsEffects ? {} : null);
  const [deleteRecord, deletion] = useDelete(resource, { id }, { mutationMode: 'pessimistic' });
  const error: unknown = deletion.error ?? preview.error;

  async function finish(deleted?: object) {
    // Navigate away before refetching, or this page would request the deleted record.
    if (props.staysOnPage) closeDialog();
    else await replacePage(pathTo(resource));
    reportSuccess(successMessage, deleted);
  }

  const outcomes = {
    onSuccess: (deleted?: object) => void finish(deleted),
    onError: (failure: unknown) => {
      if (failureMessage) toast.error(failureMessage(messageOf(failure)));
    },
  };

  // The preview decides this, not a failed attempt, because the preview is refetched after every
  // change.
  if (hasStatus(preview.error, 409)) {
    return <DeletionRefusedDialog reason={preview.error.message} alternative={props.alternative} />;
  }

  return (
    <ConfirmDialog
      title={title}
      confirmLabel={deletion.isPending ? 'Deleting...' : 'Delete'}
      disabled={deletion.isPending || preview.isFetching || effects.isStale}
      onConfirm={() => void deleteRecord(resource, { id }, outcomes)}
      onCancel={closeDialog}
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

/** With `staysOnPage`, it is the small button of a card, and says what it deletes. */
export function DeleteButton<Name extends ResourceName>(props: DeleteProps<Name>) {
  const { resource, staysOnPage } = props;
  return (
    <ActionButton
      action="delete"
      resource={resource}
      size={staysOnPage ? 'small' : undefined}
      dialog={<DeleteDialog {...props} />}
    >
      {staysOnPage ? `Delete ${resourceOf(resource).singular}` : 'Delete'}
    </ActionButton>
  );
}
