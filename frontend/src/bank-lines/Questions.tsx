import { Typography } from '@mui/material';
import type { BankLine } from '../api/records';
import { useCommand } from '../money/command';
import { ConfirmDialog } from '../shared/ConfirmDialog';
import { FormDialog } from '../shared/form/FormDialog';
import { Text } from '../shared/form/inputs';
import { Stacked } from '../shared/form/Stacked';
import type { Decisions } from './decisions';
import { effectsOfUndo } from './line';
import { LineSummary } from './LineSummary';
import { MatchDialog } from './match/MatchDialog';

interface QuestionProps {
  line: BankLine;
  decisions: Decisions;
}

function IgnoreDialog({ line, decisions }: QuestionProps) {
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
      onSaved={(after) => decisions.answered(line, after)}
      onClose={decisions.dismiss}
    >
      <Stacked>
        <LineSummary line={line} />
        <Text
          source="reason"
          label="Reason"
          hint="Optional, such as a transfer between your own accounts"
          autoFocus
        />
      </Stacked>
    </FormDialog>
  );
}

function UndoDialog({ line, decisions }: QuestionProps) {
  const voids = line.matches.some((match) => match.is_made);
  const hasLinks = line.matches.some((match) => !match.is_made && !match.is_return);

  function undo() {
    decisions.dismiss();
    decisions.reopen(line);
  }

  return (
    <ConfirmDialog
      title={`Undo ${line.line_number}?`}
      confirmLabel={voids ? 'Undo and Void' : 'Undo'}
      onConfirm={undo}
      onCancel={decisions.dismiss}
    >
      <Typography>
        {effectsOfUndo(line).join(' ')} The line will be open again.
        {hasLinks && ' What was entered by hand stays.'}
      </Typography>
    </ConfirmDialog>
  );
}

/** The dialogs are the page's, because a row goes when a colleague decides its line. */
export function Questions({ decisions }: { decisions: Decisions }) {
  if (!decisions.question) return null;
  const { about, line } = decisions.question;

  if (about === 'ignore') return <IgnoreDialog line={line} decisions={decisions} />;
  if (about === 'undo') return <UndoDialog line={line} decisions={decisions} />;
  return (
    <MatchDialog
      line={line}
      isSplit={about === 'split'}
      onSaved={(after) => decisions.answered(line, after)}
      onClose={decisions.dismiss}
    />
  );
}
