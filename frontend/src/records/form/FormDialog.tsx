import { Button, Dialog, DialogActions, DialogContent } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { Form } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { useIsPhone } from '../../ui/breakpoints';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { DialogHeading } from '../../ui/dialogs/DialogHeading';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { FormValuesReader, useDiscardGuard } from '../../ui/form/discard-guard';
import { FormErrors, VisibleErrorsProvider } from '../../ui/form/FormErrors';
import { FormStack } from '../../ui/form/FormSection';
import { useMarkFormOpen } from '../../ui/form/open-forms';
import { useReportSuccess } from '../commands/writes';
import { ConflictNotice } from './ConflictNotice';
import { DraftNotice } from './DraftNotice';
import { type FailureMessage, useSubmission } from './submission';

export interface FormDialogProps<Values, Result> {
  title: string;
  /** Read once, when the dialog opens: a refetch never changes what is being typed. */
  initialValues: Values;
  save: (values: Values) => Promise<Result>;
  /** The toast of an accepted save. The warnings of the answer show beside it. */
  successMessage?: string | ((result: Result) => string);
  onSaved?: (result: Result) => void;
  submitLabel?: string;
  submitColor?: 'error';
  pendingLabel?: string;
  cancelLabel?: string;
  /** The toast of a refused save. A function is given the server's message. */
  failureMessage: FailureMessage;
  submitDisabled?: boolean;
  /** The user has chosen files that are not among the form's values, and closing would lose them. */
  hasPendingFiles?: boolean;
  /** The initial values were typed in an earlier step, so closing would lose them too. */
  isUnsaved?: boolean;
  /** Stays in view under the title, for tabs. */
  header?: ReactNode;
  /** For a short form of one column, without sections. */
  narrow?: boolean;
  maxWidth?: 'sm';
  children: ReactNode;
}

const paper = {
  // Held at the top, so that the dialog does not jump when its content grows.
  alignSelf: 'flex-start',
  // The form element sits between the paper and its scrolling content.
  '& > form': { display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 },
};

const floatingPaper = { width: '90%', maxHeight: '90%', mx: 0 };
const phonePaper = { border: 0, borderRadius: 0 };

/** A form in a dialog that stays open, with what was typed, until the server accepts it. */
export function FormDialog<Values extends FieldValues, Result>(
  props: FormDialogProps<Values, Result>,
) {
  const { title, save, successMessage, onSaved, failureMessage, children } = props;
  const closeDialog = useCloseDialog();
  const { submitLabel = 'Save Changes', pendingLabel = 'Saving...' } = props;
  const { cancelLabel = submitLabel === 'Cancel' ? 'Go Back' : 'Cancel' } = props;
  const reportSuccess = useReportSuccess();
  const [initialValues] = useState(props.initialValues);
  const isPhone = useIsPhone();
  const dialog = useRef<HTMLDivElement>(null);
  const guard = useDiscardGuard(
    initialValues,
    closeDialog,
    props.hasPendingFiles ?? props.isUnsaved,
  );

  useMarkFormOpen();

  const submission = useSubmission(dialog, failureMessage, async (values) => {
    const result = await save(values as Values);
    guard.release();
    closeDialog();
    onSaved?.(result);
    const message = typeof successMessage === 'function' ? successMessage(result) : successMessage;
    if (message) reportSuccess(message, result);
  });
  const { submit, isPending, formErrors, conflict } = submission;
  const idleLabel = conflict ? 'Save My Changes' : submitLabel;
  const close = isPending ? undefined : guard.requestClose;

  return (
    <>
      <Dialog
        open
        ref={dialog}
        maxWidth={props.maxWidth ?? (props.narrow ? 'xs' : 'md')}
        fullWidth
        fullScreen={isPhone}
        onClose={close}
        slotProps={{ paper: { sx: [paper, isPhone ? phonePaper : floatingPaper] } }}
      >
        <DialogHeading title={title} onClose={close} />
        {props.header}
        <Form record={initialValues} onSubmit={submit} noValidate disableInvalidFormNotification>
          <FormValuesReader readerRef={guard.readerRef} />
          <DraftNotice title={title} initialValues={initialValues} />
          <DialogContent dividers sx={{ py: 0, counterReset: 'section' }}>
            <VisibleErrorsProvider formErrors={formErrors}>
              {props.narrow ? <FormStack>{children}</FormStack> : children}
            </VisibleErrorsProvider>
          </DialogContent>
          {conflict && <ConflictNotice conflict={conflict} />}
          {formErrors.length > 0 && <FormErrors formErrors={formErrors} />}
          <DialogActions>
            <Button variant="outlined" color="inherit" disabled={isPending} onClick={close}>
              {cancelLabel}
            </Button>
            <Button
              variant="contained"
              type="submit"
              color={props.submitColor}
              disabled={isPending || props.submitDisabled}
            >
              {isPending ? pendingLabel : idleLabel}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>

      {guard.isConfirming && (
        <ConfirmDialog
          title="Discard your changes?"
          confirmLabel="Discard"
          cancelLabel="Keep Editing"
          onConfirm={guard.discard}
          onCancel={guard.keep}
        >
          What you have typed has not been saved.
        </ConfirmDialog>
      )}
    </>
  );
}
