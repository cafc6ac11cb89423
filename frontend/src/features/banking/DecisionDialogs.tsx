import { Alert, Typography } from '@mui/material';
import { monthOf } from '../../../../common/months';
import type { BankLine } from '../../api/generated/types';
import { ClosedMonthNote } from '../../records/closed-months';
import { useCommand } from '../../records/commands/writes';
import { inputFor } from '../../records/form/FieldInput';
import { FormDialog } from '../../records/form/FormDialog';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { CloseDialogContext } from '../../ui/dialogs/DialogHost';
import type { Decisions } from './decisions';
import { effectsOfUndo, IGNORED_NOTE } from './line';
import { LineSummary } from './LineSummary';
import { MatchDialog } from './match/MatchDialog';
import { PostDialog } from './posting/PostDialog';

const Input = inputFor('IgnoreBankLine');

interface DecisionDialogProps {
  line: BankLine;
  decisions: Decisions;
}

function IgnoreDialog({ line, decisions }: DecisionDialogProps) {
  const ignore = useCommand<BankLine>(`bank-lines/${line.id}/ignore`);

  return (
    <FormDialog
      narrow
      title={`Ignore ${line.line_number}`}
      submitLabel="Ignore"
      pendingLabel="Ignoring..."
      failureMessage="Failed to ignore the line."
      initialValues={{ version: line.version }}
      save={ignore}
      onSaved={(after) => decisions.onDialogSaved(line, after)}
    >
      <LineSummary line={line} />
      <Alert severity="warning" role="note">
        {IGNORED_NOTE}
      </Alert>
      <Input source="reason" hint="Optional, such as the line that it repeats" autoFocus />
    </FormDialog>
  );
}

function UndoDialog({ line, decisions }: DecisionDialogProps) {
  const voids = line.matches.some((match) => match.is_made);
  const hasLinks = line.matches.some((match) => !match.is_made && !match.is_return);

  function undo() {
    decisions.closeDialog();
    decisions.reopen(line);
  }

  return (
    <ConfirmDialog
      title={`Undo ${line.line_number}?`}
      confirmLabel={voids ? 'Undo and Void' : 'Undo'}
      onConfirm={undo}
      onCancel={decisions.closeDialog}
    >
      <Typography>
        {effectsOfUndo(line).join(' ')} The line will be open again.
        {hasLinks && ' What was entered by hand stays.'}
      </Typography>
      <ClosedMonthNote month={monthOf(line.date)} />
    </ConfirmDialog>
  );
}

/** The page renders these dialogs, because a row disappears when a colleague decides its line. */
export function DecisionDialogs({ decisions }: { decisions: Decisions }) {
  if (!decisions.dialog) return null;
  const { kind, line } = decisions.dialog;

  return (
    <CloseDialogContext value={decisions.closeDialog}>
      {kind === 'ignore' && <IgnoreDialog line={line} decisions={decisions} />}
      {kind === 'undo' && <UndoDialog line={line} decisions={decisions} />}
      {(kind === 'categorise' || kind === 'transfer') && (
        <PostDialog
          line={line}
          kind={kind}
          onSaved={(after) => decisions.onDialogSaved(line, after)}
        />
      )}
      {(kind === 'match' || kind === 'split') && (
        <MatchDialog
          line={line}
          isSplit={kind === 'split'}
          onSaved={(after) => decisions.onDialogSaved(line, after)}
        />
      )}
    </CloseDialogContext>
  );
}
