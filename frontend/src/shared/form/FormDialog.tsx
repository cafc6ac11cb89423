import { Button, Dialog, DialogActions, DialogContent } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { Form } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { ConfirmDialog } from '../ConfirmDialog';
import { DialogHeading } from '../DialogHeading';
import { useIsPhone } from '../widths';
import { ConflictNotice } from './ConflictNotice';
import { FormValuesReader, useDiscardGuard } from './discard-guard';
import { DraftNotice } from './DraftNotice';
import { useMarkFormOpen } from './open-forms';
import { Problems, ShownProblems } from './Problems';
import { type FailureMessage, useSubmission } from './submission';

interface FormDialogProps<Values, Result> {
  title: string;
  /** Read once, when the dialog opens: a refetch never changes what is being typed. */
  initialValues: Values;
  save: (values: Values) => Promise<Result>;
  onSaved: (result: Result) => void;
  onClose: () => void;
  submitLabel: string;
  pendingLabel: string;
  /** The toast of a refused save. A function is given the server's message. */
  failureMessage: FailureMessage;
  submitDisabled?: boolean;
  /** Files that are not among the form's values have been chosen, and closing would lose them. */
  holdsFiles?: boolean;
  /** Stays in view under the title, for tabs. */
  header?: ReactNode;
  /** For a form of one column. */
  narrow?: boolean;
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
  const { title, save, onSaved, onClose, submitLabel, pendingLabel, failureMessage } = props;
  const [initialValues] = useState(props.initialValues);
  const isPhone = useIsPhone();
  const dialog = useRef<HTMLDivElement>(null);
  const guard = useDiscardGuard(initialValues, onClose, props.holdsFiles);

  useMarkFormOpen();

  const submission = useSubmission(dialog, failureMessage, async (values) => {
    const result = await save(values as Values);
    guard.release();
    onClose();
    onSaved(result);
  });
  const { submit, isPending, problems, conflict } = submission;
  const idleLabel = conflict ? 'Save My Changes' : submitLabel;
  const close = isPending ? undefined : guard.requestClose;

  return (
    <>
      <Dialog
        open
        ref={dialog}
        maxWidth={props.narrow ? 'xs' : 'md'}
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
            <ShownProblems problems={problems}>{props.children}</ShownProblems>
          </DialogContent>
          {conflict && <ConflictNotice conflict={conflict} />}
          {problems.length > 0 && <Problems problems={problems} />}
          <DialogActions>
            <Button variant="outlined" color="inherit" disabled={isPending} onClick={close}>
              Cancel
            </Button>
            <Button variant="contained" type="submit" disabled={isPending || props.submitDisabled}>
              {isPending ? pendingLabel : idleLabel}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>

      {guard.isAsking && (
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
